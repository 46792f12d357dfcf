import type { Page } from "playwright-core";
import { expect } from "vitest";
import type { NewTable } from "../../src/api/http.ts";
import { actionOf, withoutPlaying } from "../../src/bots/crossword/move.ts";
import { rankerFor } from "../../src/bots/crossword/ranker.ts";
import { turnOf } from "../../src/bots/crossword/turn.ts";
import { lay } from "../../src/games/crossword/position.testing.ts";
import type { CrosswordSettings } from "../../src/games/crossword/settings.ts";
import type { CrosswordState } from "../../src/games/crossword/state.ts";
import { TILE_SETS } from "../../src/games/crossword/tiles.ts";
import { GAMES } from "../../src/games/registry.ts";
import { pick, seededRandom } from "../../src/lib/random.ts";
import { foldTable } from "../../src/table/evolve.ts";
import { builtInGraph } from "../../src/words/built-in.ts";
import { type Device, startGame, type Visitor } from "../support/browser.ts";
import { dealing } from "../support/dealing.ts";
import { startTestSite } from "../support/site.ts";

interface Deal extends Partial<CrosswordSettings> {
  racks: string[];
  bots?: NewTable["bots"];
  clock?: NewTable["clock"];
}

/** A game on a server of its own, English unless said otherwise, that starts with these racks. */
export async function dealGame<const Devices extends readonly (Device | null)[]>(deal: Deal, devices: Devices) {
  const { racks, bots, clock, ...chosen } = deal;
  const settings = { language: "en" as const, ...chosen };
  const site = await startTestSite({}, { random: dealing(racks.join(""), TILE_SETS[settings.language].tiles) });
  const game = await startGame(site.url, { game: "crossword", settings, bots, clock }, devices);
  const play = (player: Visitor, written: string) => player.move(game.id, { type: "play", placements: lay(written) });
  return { ...game, site, play };
}

export async function stateSeenBy(player: Visitor, table: string) {
  const { entries } = await player.view(table);
  return foldTable((game) => GAMES[game], entries).match?.state as CrosswordState;
}

/** The highest-scoring play, or an exchange or a pass if there is none. */
export function topMove(state: CrosswordState) {
  const { language } = state.settings;
  const ranker = rankerFor(language, builtInGraph(language));
  const turn = turnOf(state, state.toMove, ranker.generator);
  const plays = ranker.topScoring(turn.grid, turn.rack, 4);
  const ties = plays.filter(({ value }) => value === plays[0].value);
  return actionOf(ties.length > 0 ? pick(ties, seededRandom(1)) : withoutPlaying(turn));
}

export const square = (page: Page, name: string) => page.locator(`#crossword-${name}`);
export const rackTile = (page: Page, tile: string) =>
  page.locator(`.crossword-rack [data-tile="${tile}"]:not(.away)`).first();
export const button = (page: Page, name: string | RegExp) =>
  page.locator(".stage, dialog").getByRole("button", { name, exact: true }).last();

/** The tiles resting on the rack, from left to right. */
export async function rackOf(page: Page) {
  const tiles = page.locator(".crossword-rack [data-tile]:not(.away)");
  return (await tiles.evaluateAll((all) => all.map((tile) => tile.getAttribute("data-tile")))).join("");
}

export function expectRack(page: Page) {
  return expect.poll(() => rackOf(page));
}

/** The board's tiles of one look, in reading order, such as `H8=C I8=a`. A blank is in lower case. */
export function expectTiles(page: Page, look = "crossword-tile") {
  return expect.poll(() =>
    page.locator(`.crossword-grid .${look}`).evaluateAll((tiles) =>
      tiles
        .map(({ parentElement, classList, textContent }) => {
          const letter = classList.contains("blank") ? textContent?.toLowerCase() : textContent;
          return `${parentElement?.id.replace("crossword-", "")}=${letter}`;
        })
        .join(" "),
    ),
  );
}

export function expectStatus(page: Page) {
  return expect.poll(async () => (await page.locator(".crossword-status").innerText()).replace(/\s+/g, " "));
}
