import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { CrosswordEvent } from "../../games/crossword/events.ts";
import { squareName } from "../../games/crossword/notation.ts";
import type { Play } from "../../games/crossword/play.ts";
import { announce } from "../kit/notices.tsx";
import { describeEvent, signed } from "./describe.ts";
import { placementsOf } from "./draft.ts";
import { t } from "./messages/catalogue.ts";
import { type GameProps, otherPeople } from "./props.ts";
import { tileLabel } from "./tile.tsx";
import type { Hand } from "./use-hand.ts";
import { SHORTCUTS } from "./use-keys.ts";
import type { Turn } from "./use-turn.ts";
import "./status.css";

interface StatusProps {
  readonly game: GameProps;
  readonly hand: Hand;
  readonly turn: Turn;
}

function WordScores({ play }: { readonly play: Play }): VNode {
  return (
    <ul class="crossword-words" aria-label={t().wordsFormed}>
      {play.words.map(({ word, score }, index) => (
        <li key={index}>
          <b>{word}</b> {score}
        </li>
      ))}
      {play.bonus > 0 && (
        <li class="bonus">
          {t().bonus} {signed(play.bonus)}
        </li>
      )}
    </ul>
  );
}

const VERDICTS: readonly CrosswordEvent["type"][] = ["withdrawn", "upheld", "rejected"];
const MOVES: readonly CrosswordEvent["type"][] = ["played", "exchanged", "passed"];

/** How a challenge or a vote came out, for as long as a player has not moved since. */
export function verdictOf(game: GameProps): string | undefined {
  const { events, mySeat, isLatest, isOver } = game;
  const followsMine = mySeat !== undefined && isLatest && !isOver;
  const endsVerdict = (event: CrosswordEvent): boolean =>
    MOVES.includes(event.type) && (!followsMine || ("seat" in event && event.seat === mySeat));
  const latest = events.findLast((event) => VERDICTS.includes(event.type) || endsVerdict(event));
  return latest && VERDICTS.includes(latest.type) ? describeEvent(latest, game)?.spoken : undefined;
}

/** The last thing that happened, or how to begin. */
function news(game: GameProps, hand: Hand): string {
  const event = game.events.findLast((earlier) => describeEvent(earlier, game));
  const line = event && describeEvent(event, game);
  if (line) return line.spoken;
  if (!hand.isLive) return t().instructions.opening;
  return matchMedia("(pointer: coarse)").matches ? t().instructions.touch : t().instructions.mouse;
}

/** Says where the latest trial tile went, and what the tiles now spell. */
function useSpokenTrial({ game, hand, turn }: StatusProps): void {
  const placements = placementsOf(hand.draft);
  useEffect(() => {
    const last = placements.at(-1);
    if (!last?.letter || !turn.mayArrange) return;
    const sentences = [`${squareName(last.square)}: ${tileLabel(last, game.settings.language)}.`];
    if (turn.trial.ok) {
      const { words, score } = turn.trial.value;
      sentences.push(`${words.map(({ word }) => word).join(", ")}: ${t().points(score)}.`);
    }
    announce(sentences.join(" "));
  }, [JSON.stringify(placements)]);
}

function Report({ game, hand, turn }: StatusProps): VNode | null {
  if (!hand.isLive || hand.draft.laid.length === 0) {
    const latest = news(game, hand);
    return latest === verdictOf(game) ? null : <p>{latest}</p>;
  }
  if (turn.objection) return <p class="refused">{game.explain(turn.objection)}</p>;
  if (turn.trial.ok) return <WordScores play={turn.trial.value} />;
  const awaitsLetter = hand.draft.laid.some(({ letter }) => letter === "");
  return <p>{awaitsLetter ? t().chooseLetter : game.explain(turn.trial.refusal)}</p>;
}

/** What the trial tiles spell and score, or what is wrong with them; with none down, the last move. A verdict stays above either. */
export function Status(props: StatusProps): VNode {
  const { game, turn } = props;
  useSpokenTrial(props);
  const mayAppeal = turn.objection && turn.isMine && otherPeople(game).length > 0;
  const verdict = verdictOf(game);
  return (
    <div class="crossword-status">
      <div class="crossword-report">
        {verdict && <p class="verdict">{verdict}</p>}
        <Report {...props} />
      </div>
      {mayAppeal && (
        <button type="button" class="button small" onClick={turn.appeal}>
          {t().appeal}
        </button>
      )}
      {turn.mayChallenge && (
        <button
          type="button"
          class="button small danger"
          aria-keyshortcuts={SHORTCUTS.challenge}
          onClick={turn.challenge}
        >
          {t().challenge}
        </button>
      )}
    </div>
  );
}
