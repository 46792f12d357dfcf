import * as v from "valibot";
import { SQUARES, type Square } from "../../games/crossword/layout.ts";
import { type Board, type Placement, rackTiles } from "../../games/crossword/play.ts";
import { BLANK, type Tiles, without } from "../../games/crossword/tiles.ts";
import { type Random, shuffled } from "../../lib/random.ts";

const squareSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(SQUARES - 1));

/** What a player has done with their tiles and not yet told the table. */
export const draftSchema = v.object({
  /** In the player's own order. A tile that is on trial keeps its slot. */
  rack: v.array(v.object({ id: v.number(), tile: v.string() })),
  /** The trial tiles, oldest first. A blank's letter is empty until one is chosen. */
  laid: v.array(v.object({ id: v.number(), square: squareSchema, letter: v.string() })),
  cursor: v.optional(
    v.object({
      square: squareSchema,
      direction: v.picklist(["across", "down"]),
      /** Put there by keyboard, and so kept for the next move. */
      isSteered: v.boolean(),
    }),
  ),
  /** The table has taken the trial tiles as a play. */
  isSent: v.boolean(),
  /** The tiles last chosen for an exchange. */
  exchanged: v.optional(v.array(v.number())),
});

export type Draft = v.InferOutput<typeof draftSchema>;
export type RackTile = Draft["rack"][number];
export type TrialTile = Draft["laid"][number];
export type Cursor = NonNullable<Draft["cursor"]>;
/** Tells equal letters apart. */
export type TileId = RackTile["id"];

export const EMPTY_DRAFT: Draft = { rack: [], laid: [], isSent: false };

export function orderOf({ rack }: Draft): Tiles {
  return rack.map(({ tile }) => tile).join("");
}

export function tileOf(draft: Draft, id: TileId): string {
  return draft.rack.find((held) => held.id === id)?.tile ?? "";
}

export function trialAt(draft: Draft, square: Square): TrialTile | undefined {
  return draft.laid.find((trial) => trial.square === square);
}

export function trialOf(draft: Draft, id: TileId): TrialTile | undefined {
  return draft.laid.find((trial) => trial.id === id);
}

export function isFree(draft: Draft, board: Board, square: Square): boolean {
  return !board[square] && !trialAt(draft, square);
}

/** The first such tile that is still on the rack. */
export function spareTile(draft: Draft, tile: string): RackTile | undefined {
  return draft.rack.find((held) => held.tile === tile && !trialOf(draft, held.id));
}

export function placementsOf(draft: Draft): Placement[] {
  return draft.laid.map(({ id, square, letter }) => ({ square, letter, blank: tileOf(draft, id) === BLANK }));
}

/** Puts a tile on a square, from the rack or from another square. A trial tile already there changes places with it. */
export function lay(draft: Draft, id: TileId, square: Square): Draft {
  const from = trialOf(draft, id);
  const displaced = trialAt(draft, square);
  const others = draft.laid.filter((trial) => trial !== from && trial !== displaced);
  if (from && displaced && from !== displaced) others.push({ ...displaced, square: from.square });
  const letter = from?.letter ?? tileOf(draft, id).replace(BLANK, "");
  return { ...draft, laid: [...others, { id, square, letter }] };
}

export function nameBlank(draft: Draft, id: TileId, letter: string): Draft {
  return { ...draft, laid: draft.laid.map((trial) => (trial.id === id ? { ...trial, letter } : trial)) };
}

/** The cursor, if there is one, goes to the square left empty. */
export function takeBack(draft: Draft, id: TileId): Draft {
  const trial = trialOf(draft, id);
  if (!trial) return draft;
  const cursor = draft.cursor && { ...draft.cursor, square: trial.square };
  return { ...draft, cursor, laid: draft.laid.filter((other) => other !== trial) };
}

export function recall(draft: Draft): Draft {
  return draft.laid.reduceRight((rest, { id }) => takeBack(rest, id), draft);
}

export function moveInRack(draft: Draft, id: TileId, slot: number): Draft {
  const moved = draft.rack.filter((held) => held.id === id);
  const others = draft.rack.filter((held) => held.id !== id);
  return { ...draft, rack: others.toSpliced(Math.max(0, slot), 0, ...moved) };
}

/** Always gives a new order, where the tiles have one. */
export function shuffleRack(draft: Draft, random: Random): Draft {
  if (new Set(orderOf(draft)).size < 2) return draft;
  let result = draft;
  while (orderOf(result) === orderOf(draft)) result = { ...draft, rack: shuffled(draft.rack, random) };
  return result;
}

/**
 * Brings a draft up to date with the game. Tiles that are still held keep their order, and new ones go last. A trial
 * tile whose square has been covered returns to the rack.
 */
export function fitted(draft: Draft, tiles: Tiles, board: Board): Draft {
  // Of two equal letters, the one that has gone is the one that was on the board, or else was chosen for an exchange.
  const likelyGone = ({ id }: RackTile): number =>
    trialOf(draft, id) ? 2 : Number(draft.exchanged?.includes(id) ?? 0);
  const restingFirst = draft.rack.toSorted((one, other) => likelyGone(one) - likelyGone(other));
  const kept = new Set<TileId>();
  let unmatched = tiles;
  for (const { id, tile } of restingFirst) {
    if (unmatched.includes(tile)) kept.add(id);
    unmatched = without(unmatched, tile);
  }

  const nextId = 1 + Math.max(0, ...draft.rack.map(({ id }) => id));
  const drawn = [...unmatched].map((tile, index) => ({ id: nextId + index, tile }));
  return {
    rack: [...draft.rack.filter(({ id }) => kept.has(id)), ...drawn],
    laid: draft.isSent ? [] : draft.laid.filter(({ id, square }) => kept.has(id) && !board[square]),
    cursor: draft.isSent && !draft.cursor?.isSteered ? undefined : draft.cursor,
    isSent: false,
    exchanged: draft.exchanged?.filter((id) => kept.has(id)),
  };
}

/** The draft with exactly these tiles laid, such as a play that awaits a vote. Tiles already in place stay. */
export function withPlay(draft: Draft, placements: readonly Placement[]): Draft {
  const isWanted = ({ id, square }: TrialTile): boolean =>
    placements.some((wanted) => wanted.square === square && rackTiles([wanted]) === tileOf(draft, id));
  let result = { ...draft, laid: draft.laid.filter(isWanted) };
  for (const placement of placements) {
    const id = (trialAt(result, placement.square) ?? spareTile(result, rackTiles([placement])))?.id;
    if (id !== undefined) result = nameBlank(lay(result, id, placement.square), id, placement.letter);
  }
  return result;
}
