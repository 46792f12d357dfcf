import type { TargetedSubmitEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Refusal } from "../../lib/result.ts";
import { type GameResult, type Side, winnerByScores } from "../../tournament/result.ts";
import { HIGHEST_SCORE, usesSpread } from "../../tournament/setup.ts";
import { isBye, type PairedGame } from "../../tournament/tournament.ts";
import { Dialog } from "../kit/dialog.tsx";
import { Choice } from "../kit/fields.tsx";
import { Problem, useTask } from "../kit/task.tsx";
import { nameOf, namesOf } from "./describe.ts";
import { t } from "./messages/catalogue.ts";
import { SwapFields } from "./swap-fields.tsx";
import type { ClientTournament } from "./tournament-client.ts";

const SIDES: readonly Side[] = [0, 1];
const ENDINGS: readonly GameResult["ending"][] = ["played", "conceded", "forfeit"];

interface ResultDialogProps {
  readonly client: ClientTournament;
  readonly game: PairedGame;
  /** An organiser's word, or a player's. */
  readonly type: "setResult" | "report";
  onClose(): void;
}

export function ResultDialog({ client, game, type, onClose }: ResultDialogProps): VNode {
  const words = t().result;
  const { tournament } = client;
  const known = game.result ?? game.report?.result;
  const [ending, setEnding] = useState(known?.ending ?? "played");
  const [chosen, choose] = useState(known?.winner);
  const [typed, setTyped] = useState(known?.scores?.map(String) ?? ["", ""]);
  const task = useTask();

  const isForBye = isBye(tournament, game.players);
  const takesScores = usesSpread(tournament.setup) && ending !== "forfeit";
  const scores: GameResult["scores"] =
    takesScores && !typed.includes("") ? [Number(typed[0]), Number(typed[1])] : undefined;
  const goesByScores = takesScores && ending === "played";
  const winners = winnersFor(ending, isForBye);
  const winner = goesByScores ? scores && winnerByScores(scores) : winners.find((each) => each === chosen);
  const nameOfWinner = (option: GameResult["winner"] | undefined): string => {
    if (option === "draw" || option === "nobody") return words.winners[option];
    return nameOf(tournament, game.players[option === "first" ? 0 : 1]);
  };

  function submit(event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    return task.run(async (): Promise<Refusal | undefined> => {
      if (!winner) return { code: "winnerNeeded" };
      const refusal = await client.send({ type, game: game.number, result: { winner, ending, scores } });
      if (!refusal) onClose();
      return refusal;
    });
  }

  return (
    <Dialog title={namesOf(tournament, game.players)} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        {!isForBye && (
          <Choice
            label={words.ending}
            value={ending}
            options={ENDINGS}
            nameOf={(option) => words.endings[option]}
            onChange={(option) => setEnding(option)}
          />
        )}
        {takesScores && (
          <div class="tournament-scores">
            {SIDES.map((side) => (
              <label key={side} class="field">
                <bdi class="field-label">{nameOf(tournament, game.players[side])}</bdi>
                <input
                  class="input"
                  type="number"
                  min={-HIGHEST_SCORE}
                  max={HIGHEST_SCORE}
                  required={goesByScores}
                  value={typed[side]}
                  onInput={({ currentTarget }) => setTyped(typed.with(side, currentTarget.value))}
                />
              </label>
            ))}
          </div>
        )}
        {!goesByScores && (
          <Choice label={words.winner} value={winner} options={winners} nameOf={nameOfWinner} onChange={choose} />
        )}
        <p class="note">{words.notes[type]}</p>
        <Problem refusal={task.refusal} />
        <button type="submit" class="button primary">
          {words.save}
        </button>
      </form>
      {type === "setResult" && <SwapFields client={client} game={game} onSwapped={onClose} />}
    </Dialog>
  );
}

function winnersFor(ending: GameResult["ending"], isForBye: boolean): GameResult["winner"][] {
  if (isForBye) return ["first", "draw", "nobody"];
  if (ending === "conceded") return ["first", "second"];
  return ending === "played" ? ["first", "draw", "second"] : ["first", "nobody", "second"];
}
