import type { CrosswordEvent } from "../../games/crossword/events.ts";
import { coordinate } from "../../games/crossword/layout.ts";
import { alphagram, mainWord, writePlay } from "../../games/crossword/notation.ts";
import type { Play } from "../../games/crossword/play.ts";
import type { TurnMove, TurnReview } from "../../games/crossword/review.ts";
import { BLANK, HIDDEN, knownTiles, type Tiles } from "../../games/crossword/tiles.ts";
import type { MoveLine } from "../game-ui.ts";
import { t } from "./messages/catalogue.ts";
import { type CrosswordScene, nameAt } from "./props.ts";

type EventOf<Type> = Extract<CrosswordEvent, { type: Type }>;
type SceneWithEvents = CrosswordScene & { readonly events: readonly CrosswordEvent[] };
type Words = Omit<MoveLine, "seat">;

/** With a true minus sign. */
export function writeScore(points: number): string {
  return points < 0 ? `−${-points}` : `${points}`;
}

export function signed(points: number): string {
  return points < 0 ? writeScore(points) : `+${points}`;
}

/** Letter by letter, so that a screen reader does not make a word of them. */
export function spokenTiles(tiles: Tiles): string {
  const known = [...knownTiles(tiles)].map((tile) => (tile === BLANK ? t().blank : tile));
  const hidden = tiles.length - known.length;
  return [...known, ...(hidden > 0 ? [t().hiddenTiles(hidden)] : [])].join(", ");
}

export function writeMove(move: TurnMove): string {
  if (move.type === "play") return writePlay(move.play);
  if (move.type === "pass") return t().lines.pass;
  return t().lines.exchange(move.tiles.includes(HIDDEN) ? String(move.tiles.length) : alphagram(move.tiles));
}

function describePlay(name: string, play: Play): Words {
  const { word, start, direction } = mainWord(play);
  const sentence = t().spoken.played(name, word, coordinate(start, direction), t().points(play.score));
  const spoken = play.bonus > 0 ? `${sentence} ${t().spoken.allTiles}` : sentence;
  return { text: writePlay(play), result: signed(play.score), spoken };
}

function describeUpheld({ seat, challenger, bonus, costsTurn }: EventOf<"upheld">, scene: CrosswordScene): Words {
  const sentences = [
    challenger !== null && t().spoken.challenges(nameAt(scene, challenger)),
    t().spoken.upheld,
    bonus > 0 && t().spoken.gains(nameAt(scene, seat), t().points(bonus)),
    costsTurn && t().spoken.costsTurn,
  ];
  return {
    text: t().lines.upheld,
    result: bonus > 0 ? signed(bonus) : undefined,
    spoken: sentences.filter(Boolean).join(" "),
  };
}

function describeWithdrawn({ play, challenger, unknown }: EventOf<"withdrawn">, scene: CrosswordScene): Words {
  const { word } = mainWord(play);
  const sentences = [
    challenger !== null && t().spoken.challenges(nameAt(scene, challenger)),
    unknown.length > 0 && t().refusals.unknownWords({ words: unknown.join(", "), count: unknown.length }),
    t().spoken.withdrawn(word),
  ];
  return { text: t().lines.withdrawn(word), result: signed(-play.score), spoken: sentences.filter(Boolean).join(" ") };
}

/** Names the words that the list lacks, if there were any, and whoever said no: both are in the events before it. */
function describeRejected(event: EventOf<"rejected">, scene: SceneWithEvents): Words {
  const earlier = scene.events.slice(0, scene.events.lastIndexOf(event));
  const unknown = earlier.findLast((other) => other.type === "proposed")?.unknown ?? [];
  const lastVote = earlier.findLast((other) => other.type === "voted");
  const words = unknown.length > 0 ? unknown.join(", ") : mainWord(event.play).word;
  const refuser = lastVote?.vote === "refuse" ? nameAt(scene, lastVote.seat) : t().theTable;
  return {
    text: t().lines.rejected(unknown.length > 0 ? words : writePlay(event.play)),
    spoken: t().spoken.rejected(nameAt(scene, event.seat), words, refuser),
  };
}

function wordsFor(event: Exclude<CrosswordEvent, { type: "ended" }>, scene: SceneWithEvents): Words | undefined {
  const name = nameAt(scene, event.seat);
  const { lines, spoken } = t();
  switch (event.type) {
    case "played":
      return describePlay(name, event.play);
    case "exchanged":
      return {
        text: writeMove({ type: "exchange", tiles: event.tiles }),
        spoken: spoken.exchanged(name, event.tiles.length),
      };
    case "passed":
      return { text: lines.pass, spoken: spoken.passed(name) };
    case "rejected":
      return describeRejected(event, scene);
    case "withdrawn":
      return describeWithdrawn(event, scene);
    case "upheld":
      return describeUpheld(event, scene);
    case "turnLost":
      return { text: lines.turnLost, spoken: spoken.turnLost(name) };
    case "resigned":
      return { text: lines.resigned, spoken: spoken.resigned(name) };
    case "adjusted": {
      const [text, result] = [lines.adjusted[event.cause], signed(event.points)];
      return { text, result, spoken: `${text}: ${name} ${result}.` };
    }
    default:
      return undefined;
  }
}

/** A question and its votes are no steps of the history: only how it came out is. */
export function describeEvent(event: CrosswordEvent, scene: SceneWithEvents): MoveLine | undefined {
  if (event.type === "ended") return undefined;
  const words = wordsFor(event, scene);
  return words && { seat: event.seat, ...words };
}

export function describeReview({ grade, detail }: TurnReview): string {
  const { review } = t();
  if (!grade) return detail.stood ? review.tilesUnknown : `${review.didNotStand} ${review.tilesUnknown}`;
  const [best] = detail.best;
  if (!best || detail.pointsLost === 0) return detail.stood ? review.nothingBetter : review.didNotStand;
  const written = writeMove(best.move);
  const move = best.move.type === "play" ? `${written} (${t().points(best.move.play.score)})` : written;
  const better = review.better(move, t().points(detail.pointsLost));
  return detail.stood ? better : `${review.didNotStand} ${better}`;
}
