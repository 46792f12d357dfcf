import type { Page } from "playwright-core";
import { untilUnguarded, type Visitor } from "../support/browser.ts";

/** The shortest game there is, for tests of what surrounds a board. */
export const NOUGHTS = { game: "gomoku", settings: { side: 3, row: 3, flat: true, swap: false } } as const;

export const place = (cell: number) => ({ type: "place", cell });

/** Takes turns, starting with the first player. */
export async function play(table: string, players: readonly Visitor[], cells: number[]) {
  for (const [index, cell] of cells.entries()) await players[index % players.length]?.move(table, place(cell));
}

/** The second player fails to block the top row. */
export const FIRST_PLAYER_WINS = [0, 4, 1, 8, 2];

export function button(page: Page, name: string) {
  return page.getByRole("button", { name, exact: true });
}

export function dialogButton(page: Page, name: string) {
  return page.getByRole("dialog").last().getByRole("button", { name, exact: true });
}

export async function chooseFromMenu(page: Page, item: string) {
  await button(page, "Menu").click();
  await dialogButton(page, item).click();
}

export function headline(page: Page, text: string) {
  return page.locator(".headline").getByText(text, { exact: true }).waitFor();
}

export function sees(page: Page, text: string) {
  return page.locator("main, dialog, .toast, [role=status]").getByText(text).first().waitFor();
}

export async function say(page: Page, text: string) {
  await page.getByRole("textbox", { name: "Message" }).fill(text);
  await page.keyboard.press("Enter");
}

export function shownLink(page: Page) {
  return page.getByRole("textbox", { name: "Link" }).inputValue();
}

/** Stops the page's timers, so that a test says how far apart two presses are, however slow the machine is. */
export async function stopTime(page: Page) {
  await untilUnguarded(page);
  // A clock that is running could be past the moment of the pause before it hears of it.
  const now = Date.now();
  await page.clock.setFixedTime(now);
  await page.clock.pauseAt(now);
  await page.clock.setSystemTime(now);
  return { pass: (milliseconds: number) => page.clock.runFor(milliseconds) };
}
