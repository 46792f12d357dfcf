import * as v from "valibot";
import { sum } from "../../lib/list.ts";
import type { Seat, Viewer } from "../game.ts";
import { playRandomGame, testWorld } from "../games.testing.ts";
import type { CrosswordEvent } from "./events.ts";
import { crossword } from "./game.ts";
import { BOARD_SIZE, CENTRE, COLUMN_NAMES, SQUARES } from "./layout.ts";
import type { Placement } from "./play.ts";
import { randomCrosswordPlayer } from "./player.testing.ts";
import type { CrosswordSettings } from "./settings.ts";
import { bagTiles, type CrosswordState, playerAt } from "./state.ts";
import { BLANK } from "./tiles.ts";

/** Tiles as players write them: `8H CAT` across, `H8 .aR` down through a tile, with a blank as A. */
export function lay(written: string): Placement[] {
  const [position = "", word = ""] = written.split(" ");
  const row = Number(position.replace(/\D/, "")) - 1;
  const column = COLUMN_NAMES.indexOf(position.replace(/\d+/, ""));
  const step = /^\d/.test(position) ? 1 : BOARD_SIZE;
  return [...word]
    .map((character, index) => ({
      square: row * BOARD_SIZE + column + index * step,
      letter: character.toUpperCase(),
      blank: character !== character.toUpperCase(),
    }))
    .filter(({ letter }) => letter !== ".");
}

interface Setup extends Partial<CrosswordSettings> {
  racks: string[];
  /** The words that the list lacks. */
  unknown?: string[];
}

/** An English game with chosen racks. Each step gives the types of its events, or the refusal's code. */
export function gameWith({ racks, unknown = [], ...chosen }: Setup) {
  const settings = v.parse(crossword.settingsSchema, { language: "en", ...chosen });
  const world = testWorld(1, (word) => !unknown.includes(word));
  const state = crossword.initial(settings, racks.length);
  const events: CrosswordEvent[] = [];

  function apply(batch: CrosswordEvent[]) {
    for (const event of batch) crossword.evolve(state, event);
    events.push(...batch);
    return batch.map(({ type }) => type).join(" ");
  }
  const decide = (seat: Seat, action: unknown) =>
    crossword.decide(state, seat, v.parse(crossword.actionSchema, action), world);
  function act(seat: Seat, action: unknown) {
    const decision = decide(seat, action);
    return decision.ok ? apply(decision.value) : decision.refusal.code;
  }

  apply(racks.map((tiles, seat) => ({ type: "drew", seat, tiles })));
  return {
    state,
    events,
    decide,
    act,
    play: (seat: Seat, written: string) => act(seat, { type: "play", placements: lay(written) }),
    appeal: (seat: Seat, written: string) => act(seat, { type: "play", placements: lay(written), appeal: true }),
    exchange: (seat: Seat, tiles: string) => act(seat, { type: "exchange", tiles }),
    pass: (seat: Seat) => act(seat, { type: "pass" }),
    vote: (seat: Seat, vote: string) => act(seat, { type: "vote", vote }),
    challenge: (seat: Seat) => act(seat, { type: "challenge" }),
    timeOut: (seat: Seat) => apply(crossword.timeOut(state, seat, world)),
    resign: (seat: Seat) => apply(crossword.withdraw(state, seat, world)),
    rack: (seat: Seat) => playerAt(state, seat).rack,
    scores: () => state.players.map(({ score }) => score),
    seenBy: (viewer: Viewer) => events.map((event) => crossword.redact(event, viewer)),

    /** Moves the rest of the bag to the top and bottom rows, clear of row 8 but for an A on H8 to build on. */
    leaveInBag(count: number) {
      state.board[CENTRE] = { letter: "A", blank: false };
      for (const [index, tile] of [...bagTiles(state).slice(count)].entries()) {
        const square = index % 2 === 0 ? index / 2 : SQUARES - (index + 1) / 2;
        state.board[square] = { letter: tile === BLANK ? "A" : tile, blank: tile === BLANK };
      }
    },
  };
}

/** A list that lacks about a quarter of all words. */
function patchyList(word: string) {
  return sum([...word].map((letter) => letter.charCodeAt(0))) % 4 > 0;
}

export function randomGame(
  settings: CrosswordSettings,
  seats: number,
  seed: number,
  check?: (state: CrosswordState, views: ReadonlyMap<Viewer, CrosswordState>) => void,
) {
  const world = testWorld(seed, patchyList);
  return playRandomGame({ game: crossword, settings, seats, player: randomCrosswordPlayer, world, check });
}
