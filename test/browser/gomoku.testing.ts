import type { BrowserContext, Page } from "playwright-core";
import { expect } from "vitest";
import { geometryOf } from "../../src/games/gomoku/geometry.ts";
import { parseCell } from "../../src/games/gomoku/notation.ts";
import type { GomokuSettings } from "../../src/games/gomoku/settings.ts";
import { type Device, startGame } from "../support/browser.ts";
import { startTestSite } from "../support/site.ts";

export async function gomokuGame<const Devices extends readonly (Device | null)[]>(
  settings: GomokuSettings,
  devices: Devices,
) {
  const { url } = await startTestSite();
  const table = await startGame(url, { game: "gomoku", settings }, devices);

  /** Places stones behind the pages' backs, each for the seat that is to move. */
  async function play(moves: string) {
    for (const name of moves.split(" ")) {
      const cell = parseCell(geometryOf(settings), name);
      const { waitingOn } = await table.players[0].view(table.id);
      await table.players[waitingOn[0]].move(table.id, { type: "place", cell: cell.ok && cell.value });
    }
  }
  const turn = async () => (await table.players[0].view(table.id)).turn;
  /** Opens the first seat's page late, once its browser has been prepared. */
  async function open(prepare: (context: BrowserContext) => Promise<unknown>) {
    const [host] = table.players;
    await prepare(host.context);
    await host.open(`t/${table.id}`);
    return host.page;
  }
  return { ...table, url, play, turn, open };
}

export const cell = (page: Page, name: string) => page.locator(`td[aria-label^="${name},"]`);
export const label = (page: Page, name: string) => cell(page, name).getAttribute("aria-label");
export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const radio = (page: Page, name: string) => page.getByRole("radio", { name, exact: true });
export const moveList = (page: Page, count: number) => expect.poll(() => page.locator(".move").count()).toBe(count);
export const myTurn = (page: Page) => page.locator("[role=grid][data-playable=true]").waitFor();

export function hasLoaded3d(page: Page) {
  return page.evaluate("performance.getEntriesByType('resource').some(({ name }) => name.includes('/scene-'))");
}
