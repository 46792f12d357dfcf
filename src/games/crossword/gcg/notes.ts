import type { Forfeit } from "../../game.ts";
import { without } from "../tiles.ts";
import { type Move, parseMove, parseRack } from "./move.ts";

/** What opens a `#note` that says something for which the format has no line. */
export const TAGS = {
  /** Macondo's: the pass above was a turn lost for a wrong challenge. */
  lostTurn: "#unsuccessful-challenge",
  /** And a nickname, as are the next two. */
  resigned: "#resigned",
  time: "#lost-on-time",
  absent: "#absent",
  /** The game was decided as it stood. */
  stopped: "#stopped",
  /** The play and withdrawal above. */
  refused: "Refused by vote.",
  /** And the tiles of the rack above that only take the place of unknown ones. */
  standIns: "#stand-ins",
  /** And the end lines as the table scored them, joined by `;`, in place of the one above. */
  ownScores: "#own-scores",
} as const;

const FORFEITS: readonly Forfeit[] = ["time", "absent"];

/** What a line says of the player with this nickname. */
export type Statement = { readonly line: number; readonly nickname: string } & (
  | Move
  | { readonly kind: "resignation"; readonly forfeit: Forfeit | undefined }
);

/** Takes what a tagged note says into the statements before it. Any other note changes nothing. */
export function applyNote(statements: Statement[], note: string, line: number): void {
  const [tag, argument = ""] = note.split(" ");
  const last = statements.at(-1);
  const beforeLast = statements.at(-2);
  const forfeit = FORFEITS.find((cause) => TAGS[cause] === tag);
  if (tag === TAGS.resigned || forfeit) {
    statements.push({ kind: "resignation", forfeit, line, nickname: argument });
  } else if (tag === TAGS.lostTurn && last?.kind === "pass") {
    statements.splice(-1, 1, { ...last, kind: "lostTurn" });
  } else if (tag === TAGS.standIns && last && "rack" in last) {
    statements.splice(-1, 1, { ...last, rack: without(last.rack, parseRack(argument).slice(0, last.rack.length)) });
  } else if (tag === TAGS.ownScores && last?.kind === "rackBonus") {
    const endLines = parseEndLines(note.slice(tag.length), line);
    if (endLines) statements.splice(-1, 1, ...endLines);
  } else if (note === TAGS.refused && last?.kind === "withdrawal" && beforeLast?.kind === "play") {
    statements.splice(-2, 2, { ...beforeLast, isRefused: true, points: 0, total: last.total });
  }
}

function parseEndLines(text: string, line: number): Statement[] | undefined {
  const statements: Statement[] = [];
  for (const endLine of text.split(";", 2)) {
    const [nickname = "", rest = ""] = endLine.trim().split(":");
    const move = parseMove(rest);
    if (move?.kind !== "rackBonus" && move?.kind !== "rackPenalty") return undefined;
    statements.push({ ...move, line, nickname });
  }
  return statements;
}
