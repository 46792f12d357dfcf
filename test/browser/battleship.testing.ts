import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { cell } from "../../src/games/battleship/fleets.testing.ts";
import { writeCell } from "../../src/games/battleship/grid.ts";
import { cellsOf, type Ship } from "../../src/games/battleship/ship.ts";
import { centreOf, expectOnOneScreen, SCREENS } from "../support/browser.ts";

export const CLASSIC = { game: "battleship", settings: {} } as const;
export const MINE = "Your fleet";
export const BRUNOS = "Bruno’s fleet";

export function gridOf(page: Page, fleet = MINE) {
  return page.locator(`[role=grid][aria-label="${fleet}"]`);
}

export function square(page: Page, name: string, fleet = MINE) {
  return gridOf(page, fleet).locator("button").nth(cell(name));
}

export function button(page: Page, name: string) {
  return page.locator(".stage .button", { hasText: name });
}

export function labelsOf(page: Page, fleet = MINE) {
  return gridOf(page, fleet)
    .locator("button")
    .evaluateAll((squares) => squares.map((one) => one.getAttribute("aria-label") ?? ""));
}

/** As a screen reader is told of them while they are placed: "cruiser, B3 to D3". */
export async function draftShips(page: Page) {
  await gridOf(page).waitFor();
  const contents = (await labelsOf(page)).map((label) => label.replace(/^\w+, /, ""));
  return [...new Set(contents)].filter((content) => content !== "water");
}

/** The squares of a grid in battle that are said to hold a ship. */
export async function mastsShown(page: Page, fleet: string) {
  const masts = (await labelsOf(page, fleet)).filter((label) =>
    /carrier|battleship|cruiser|destroyer|boat/.test(label),
  );
  return masts.map((label) => label.split(",")[0]).sort();
}

export function mastsOf(ships: Ship[]) {
  return ships.flatMap(cellsOf).map(writeCell).sort();
}

export function expectSquare(page: Page, name: string, fleet: string, words: string) {
  return expect.poll(() => square(page, name, fleet).getAttribute("aria-label")).toBe(`${name}, ${words}`);
}

export function expectText(page: Page, selector: string, words: string) {
  return expect.poll(() => page.locator(selector).textContent()).toContain(words);
}

export async function expectFitsPhones(page: Page, parts: string[]) {
  for (const screen of [SCREENS.phone, SCREENS.smallPhone]) {
    await page.setViewportSize(screen);
    const found = await Promise.all(parts.map((part) => page.locator(part).all()));
    expect(found.map((all) => all.length)).not.toContain(0);
    await expectOnOneScreen(page, found.flat());
  }
}

/** One touch, with none of the waiting for animation frames that `Locator.tap` does. */
export async function tap(part: Locator) {
  const { x, y } = await centreOf(part);
  await part.page().touchscreen.tap(x, y);
}

export async function tapToFire(page: Page, name: string) {
  const target = square(page, name, BRUNOS);
  const { x, y } = await centreOf(target);
  await page.touchscreen.tap(x, y);
  await page.touchscreen.tap(x, y);
  await expect.poll(() => target.getAttribute("aria-label")).toContain("last shot");
}
