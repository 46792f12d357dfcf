import { useRef, useState } from "preact/hooks";
import type { CrosswordAction, Vote } from "../../games/crossword/actions.ts";
import { exchangeRefusal } from "../../games/crossword/decide.ts";
import { reasonToEnd } from "../../games/crossword/ending.ts";
import { type Play, scorePlay } from "../../games/crossword/play.ts";
import { challengers } from "../../games/crossword/state.ts";
import type { Refusal, Result } from "../../lib/result.ts";
import { confirm, useLapse } from "../kit/confirm.tsx";
import { announce, toast } from "../kit/notices.tsx";
import { placementsOf, type RackTile, recall } from "./draft.ts";
import { t } from "./messages/catalogue.ts";
import type { GameProps } from "./props.ts";
import type { Hand } from "./use-hand.ts";

/** What the viewer can tell the table. */
export interface Turn {
  /** The trial tiles as a play, or why they are not one. */
  readonly trial: Result<Play>;
  /** The word list's refusal of the trial tiles, for as long as they lie as they did. */
  readonly objection: Refusal | undefined;
  /** Sent, and not yet answered. */
  readonly sending: CrosswordAction | undefined;
  readonly isMine: boolean;
  readonly mayArrange: boolean;
  readonly mayChallenge: boolean;
  readonly isExchanging: boolean;
  play(): void;
  appeal(): void;
  pass(): void;
  startExchange(): void;
  /** With no tiles, the exchange is called off. */
  finishExchange(tiles: readonly RackTile[]): void;
  vote(vote: Vote): void;
  challenge(): void;
}

export function useTurn(game: GameProps, hand: Hand): Turn {
  const { state, settings, mySeat, mayAct, explain } = game;
  const [sending, setSending] = useState<CrosswordAction | undefined>(undefined);
  const [refused, setRefused] = useState<{ attempt: string; refusal: Refusal } | undefined>(undefined);
  const [isExchanging, setExchanging] = useState(false);
  const isBusy = useRef(false);

  const isMine = mayAct && !state.pending && state.toMove === mySeat && !sending;
  const mayChallenge = mayAct && !sending && challengers(state).some((seat) => seat === mySeat);
  const scoreTrial = (): Result<Play> => scorePlay(settings.language, hand.board, placementsOf(hand.draft));
  const attempt = (): string => JSON.stringify([state.turn, hand.draft.laid]);
  useLapse("turn", [state.turn, isMine, mayChallenge].join());

  async function send(action: CrosswordAction): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    setSending(action);
    const refusal = await game.act(action, { quiet: true });
    isBusy.current = false;
    setSending(undefined);
    if (!refusal) {
      if (action.type === "play") hand.update((draft) => ({ ...draft, isSent: true }));
    } else if (refusal.code === "unknownWords") {
      setRefused({ attempt: attempt(), refusal });
      announce(explain(refusal));
    } else {
      toast(explain(refusal));
    }
  }

  function play(appeal: boolean): void {
    const trial = scoreTrial();
    if (!trial.ok) toast(explain(trial.refusal));
    else if (state.pending) toast(explain({ code: "replyAwaited" }));
    else if (state.toMove !== mySeat) toast(explain({ code: "notYourTurn" }));
    else void send({ type: "play", placements: [...trial.value.placements], appeal });
  }

  async function appeal(): Promise<void> {
    if (await confirm({ ...t().ask.appeal, about: "turn" })) play(true);
  }

  async function pass(): Promise<void> {
    if (isMine && (await confirm({ ...t().ask.pass, about: "turn" }))) await send({ type: "pass" });
  }

  async function challenge(): Promise<void> {
    if (!mayChallenge || !state.challengeable) return;
    const words = state.challengeable.play.words.map(({ word }) => word);
    const hasNoTurnToLose = settings.challengePenalty === "turn" && reasonToEnd(state) !== undefined;
    const detail = t().penaltyRules[hasNoTurnToLose ? "none" : settings.challengePenalty];
    if (await confirm({ title: t().ask.challenge(words), detail, action: t().challenge, about: "turn" })) {
      await send({ type: "challenge" });
    }
  }

  function startExchange(): void {
    if (!isMine) return;
    const objection = exchangeRefusal(state, state.toMove);
    if (objection) toast(explain(objection.refusal));
    else setExchanging(true);
  }

  function finishExchange(tiles: readonly RackTile[]): void {
    setExchanging(false);
    if (tiles.length === 0) return;
    hand.update((draft) => ({ ...recall(draft), exchanged: tiles.map(({ id }) => id) }));
    void send({ type: "exchange", tiles: tiles.map(({ tile }) => tile).join("") });
  }

  // A turn can be lost to the clock while its tiles are being chosen.
  if (isExchanging && !isMine) setExchanging(false);

  return {
    trial: scoreTrial(),
    objection: refused?.attempt === attempt() ? refused.refusal : undefined,
    sending,
    isMine,
    mayArrange: hand.isLive && !hand.isProposed && sending?.type !== "play",
    mayChallenge,
    isExchanging,
    play: () => play(false),
    appeal,
    pass,
    startExchange,
    finishExchange,
    vote: (vote) => send({ type: "vote", vote }),
    challenge,
  };
}
