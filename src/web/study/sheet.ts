import * as v from "valibot";
import { TILE_DISTRIBUTIONS } from "../../games/crossword/gcg/transcript.ts";
import { rackValue } from "../../games/crossword/tiles.ts";
import type { Language, Seat } from "../../games/game.ts";

/** A game being typed in. It becomes a GCG file, in which each player's nickname is their number. */
export const sheetSchema = v.object({
  players: v.array(v.object({ name: v.string(), tilesLeft: v.string() })),
  /** GCG's lines for the moves. */
  lines: v.array(v.string()),
  /** Whoever goes out gains twice the tiles left, and nobody loses them. */
  doubles: v.boolean(),
});
export type Sheet = v.InferOutput<typeof sheetSchema>;

export const NEW_PLAYER = { name: "", tilesLeft: "" };
export const EMPTY_SHEET: Sheet = { players: [NEW_PLAYER, NEW_PLAYER], lines: [], doubles: false };

export const MOVE_KINDS = ["play", "exchange", "pass", "withdrawal", "bonus", "time"] as const;
export type MoveKind = (typeof MOVE_KINDS)[number];

/** As typed. `text` is a play's square and word, or the tiles or number exchanged. */
export interface SheetMove {
  readonly seat: Seat;
  readonly kind: MoveKind;
  readonly text: string;
  readonly rack: string;
  readonly points: string;
}

export const USUAL_POINTS = { bonus: "5", time: "10" };

function tilesOf(text: string): string {
  return text.replace(/\s/g, "").toUpperCase();
}

export function lineOf({ seat, kind, text, rack, points: typed }: SheetMove): string {
  const points = typed.replace(/[\s+-]/g, "");
  const actions: Record<MoveKind, string> = {
    play: points === "" ? text : `${text} +${points}`,
    exchange: `-${tilesOf(text)}`,
    pass: "-",
    withdrawal: "--",
    bonus: `(challenge) +${points || USUAL_POINTS.bonus}`,
    time: `(time) -${points || USUAL_POINTS.time}`,
  };
  return [`>${seat + 1}:`, tilesOf(rack), actions[kind]].filter(Boolean).join(" ");
}

/** The lines of the file that come before `sheet.lines`. */
export function headerOf(names: readonly string[], language: Language): string[] {
  return [
    `#tile-distribution ${TILE_DISTRIBUTIONS[language]}`,
    ...names.map((name, seat) => `#player${seat + 1} ${seat + 1} ${name}`),
  ];
}

/** None until someone's tiles left are given. */
export function endLinesOf({ players, doubles }: Sheet, language: Language): string[] {
  const racks = players.map(({ tilesLeft }) => tilesOf(tilesLeft));
  const left = racks.join("");
  if (left === "") return [];
  const isDoubled = doubles && racks.includes("");
  return racks.flatMap((rack, seat) => {
    if (rack !== "") return isDoubled ? [] : `>${seat + 1}: (${rack}) -${rackValue(language, rack)}`;
    // Of several with no tiles given, only one can have gone out, and it is not known which.
    const wentOut = racks.filter((other) => other === "").length === 1;
    return wentOut ? `>${seat + 1}: (${left}) +${rackValue(language, left) * (isDoubled ? 2 : 1)}` : [];
  });
}
