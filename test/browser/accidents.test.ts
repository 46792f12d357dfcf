import type { Page } from "playwright-core";
import { expect } from "vitest";
import { CLASSIC_FLEET } from "../../src/games/battleship/fleets.testing.ts";
import { lay } from "../../src/games/crossword/position.testing.ts";
import { PRESETS } from "../../src/games/gomoku/settings.ts";
import { boxOf, browserTest, centreOf, newVisitor, PHONE, startGame, touchDrag } from "../support/browser.ts";
import { startTestSite } from "../support/site.ts";
import { button, dealGame, expectRack, expectStatus, expectTiles, rackTile, square } from "./crossword.testing.ts";
import { cell, gomokuGame, label, radio } from "./gomoku.testing.ts";
import { NOUGHTS, stopTime } from "./tables.ts";

const SLOW_DOUBLE_TAP = 435;

const tapAt = (page: Page, { x, y }: { x: number; y: number }) => page.touchscreen.tap(x, y);

browserTest("a vote takes no tap that was meant for Shuffle, and a double tap neither plays nor passes", async () => {
  const game = await dealGame({ racks: ["CATQZSE", "SOGREIN"], judging: "vote" }, [null, PHONE]);
  const [ada, { page }] = game.players;
  await square(page, "K8").tap();
  const shuffle = await centreOf(button(page, "Shuffle"));
  const play = await centreOf(page.locator(".play"));
  await rackTile(page, "S").tap();
  const time = await stopTime(page);

  await game.play(ada, "8H CAT");
  const refuse = await boxOf(button(page, "Refuse"));
  expect(shuffle.x - refuse.x).toBeLessThan(refuse.width);
  await time.pass(SLOW_DOUBLE_TAP);
  await tapAt(page, shuffle);
  await time.pass(1000);

  await tapAt(page, play);
  await page.locator(".play:enabled").waitFor();
  await time.pass(SLOW_DOUBLE_TAP);
  await tapAt(page, play);
  await time.pass(1000);
  await expectTiles(page, "last").toBe("H8=C I8=A J8=T");

  await button(page, "Pass").tap();
  const { x, y } = await boxOf(page.locator("dialog .primary"));
  await time.pass(SLOW_DOUBLE_TAP);
  await tapAt(page, { x: x + 9, y: y + 9 });
  await time.pass(1000);
  await button(page, "Cancel").tap();
  await time.pass(1000);
  await expectTiles(page, "trial").toBe("K8=S");

  await tapAt(page, play);
  await expectStatus(page).toContain("Bruno offers a play for 6 points.");
});

browserTest("nudging the cube places no stone, and two steady taps still do", async () => {
  const game = await gomokuGame(PRESETS.qubic, [PHONE, null]);
  const { page } = game.players[0];
  const labels = page.locator(".gomoku-overlay .label").first();
  const before = await labels.getAttribute("x");
  const from = await centreOf(page.locator("canvas"));
  for (const distance of [5, 5, 6, 6, 7, 7]) await touchDrag(page, from, { x: from.x + distance, y: from.y });
  await expect.poll(() => labels.getAttribute("x")).not.toBe(before);
  expect(await page.locator(".gomoku-mark.selected").count()).toBe(0);
  expect(await game.turn()).toBe(0);

  await tapAt(page, from);
  await page.locator(".gomoku-overlay .selected").waitFor({ state: "attached" });
  await tapAt(page, from);
  await expect.poll(game.turn).toBe(1);
});

browserTest(
  "the slice stays under a pointing mouse, and one that follows the play takes no click at once",
  async () => {
    const game = await gomokuGame({ ...PRESETS.cube, swap: false }, [null, null]);
    const page = await game.open((context) =>
      context.addInitScript("HTMLCanvasElement.prototype.getContext = () => null"),
    );
    await game.play("a1:1");
    await cell(page, "a1:1").and(page.locator("[aria-label*='last move']")).waitFor();
    await radio(page, "Layer 2").press("Space");
    const { x, y } = await centreOf(cell(page, "c3:2"));
    await page.mouse.move(x, y);
    await game.play("d4:6");
    await page.locator("[data-playable=true]").waitFor();
    await cell(page, "c3:2").click();
    await expect.poll(() => label(page, "c3:2")).toBe("c3:2, Ada, last move");

    const time = await stopTime(page);
    await game.play("e5:6");
    await cell(page, "c3:6").waitFor();
    await page.mouse.click(x, y);
    await time.pass(1000);
    expect(await label(page, "c3:6")).toBe("c3:6, free");
    await page.mouse.click(x, y);
    await expect.poll(game.turn).toBe(5);
  },
);

browserTest("a tap near the edge of a magnified board scrolls nothing, so a second tap places the stone", async () => {
  const game = await gomokuGame(PRESETS.flat, [PHONE, null]);
  const { page } = game.players[0];
  await button(page, "Magnify the board").tap();
  const frame = await boxOf(page.locator(".gomoku-board"));
  const edge = { x: frame.x + frame.width - 12, y: frame.y + 14 };
  await tapAt(page, edge);
  const name = (await page.locator(".gomoku-move .button:enabled").innerText()).replace("Place ", "");
  await tapAt(page, edge);
  await expect.poll(() => label(page, name)).toBe(`${name}, Ada, last move`);
});

browserTest("the keys work a ship that was clicked, Undo outlives the history, and Ready fires no shot", async () => {
  const { url } = await startTestSite();
  const { id, players } = await startGame(url, { game: "battleship", settings: {} }, [{}, null]);
  const [{ page }, bruno] = players;
  const at = (name: string) => page.locator(`[aria-label^="${name},"]`).last();
  const expectAt = (name: string) => expect.poll(() => at(name).getAttribute("aria-label"));
  await bruno.move(id, { type: "place", ships: CLASSIC_FLEET });
  await page.locator(".move").waitFor();

  await button(page, "Clear").click();
  await at("C3").click();
  await page.keyboard.press("r");
  await expectAt("C3").toBe("C3, battleship, C3 to C6");
  for (const key of ["Enter", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await expectAt("B3").toBe("B3, battleship, B3 to B6");

  await page.getByRole("button", { name: "Previous move" }).click();
  await page.getByRole("button", { name: "Latest move" }).click();
  await button(page, "Undo").click();
  await expectAt("C3").toBe("C3, battleship, C3 to C6");

  await button(page, "Shuffle").click();
  const time = await stopTime(page);
  await button(page, "Ready").click();
  await page.getByText("Click a square to fire at it.").waitFor();
  const { x, y } = await boxOf(at("J10"));
  await page.mouse.click(x + 9, y + 9);
  await time.pass(1000);
  await at("A1").click();
  await expectAt("A1").toBe("A1, hit, last shot");
  await expectAt("J10").toBe("J10, not fired at");
});

browserTest("the host's tab shows who has sat down, and a double click on Start starts once", async () => {
  const { url } = await startTestSite();
  const [ada, bruno] = [await newVisitor(url), await newVisitor(url)];
  const { page } = ada;
  const table = await ada.createTable({ ...NOUGHTS, name: "Ada", seats: 2 });
  const starts: string[] = [];
  page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => payload.includes('"start"') && starts.push(String(payload))),
  );
  await ada.open(`t/${table.id}`);
  await expect.poll(() => page.title()).toBe("GoMoku3D · Stolik");
  await bruno.join(table, "Bruno");
  await expect.poll(() => page.title()).toBe("● Bruno has sat down · GoMoku3D · Stolik");

  // Both before any answer can have come.
  await page.getByRole("button", { name: "Start" }).evaluate((start: HTMLElement) => [start.click(), start.click()]);
  await page.locator(".stage").waitFor();
  await expect.poll(() => page.title()).toBe("● Your turn · GoMoku3D · Stolik");
  expect(starts).toHaveLength(1);
  expect(await page.locator(".toast").count()).toBe(0);
});

browserTest("a question lapses with its turn, and an exchange takes the very tile that was chosen", async () => {
  const game = await dealGame({ racks: ["ACTQASE", "DOGREIN"], judging: "challenge" }, [{}, null]);
  const [ada, bruno] = game.players;
  const { page } = ada;
  await button(page, "Exchange").click();
  await page.locator("dialog").getByRole("button", { name: "A, 1 point" }).first().click();
  await button(page, "Exchange 1 tile").click();
  await expectRack(page).toMatch(/^CTQASE.$/);

  for (const [written, name] of [
    ["8H DOG", "Challenge"],
    [undefined, "Pass"],
  ] as const) {
    await bruno.move(game.id, written ? { type: "play", placements: lay(written) } : { type: "pass" });
    await button(page, name).click();
    await page.getByRole("dialog").waitFor();
    await ada.move(game.id, { type: "pass" });
    await page.getByRole("dialog").waitFor({ state: "detached" });
  }
});

browserTest("a double click that closes a dialog places no stone on the board behind it", async () => {
  const game = await gomokuGame(PRESETS.flat, [{}, null]);
  const { page } = game.players[0];
  await page.getByRole("button", { name: "Resign" }).click();
  const { x, y } = await centreOf(button(page, "Cancel"));
  const time = await stopTime(page);
  await page.mouse.click(x, y);
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await time.pass(SLOW_DOUBLE_TAP);
  await page.mouse.click(x, y);
  await time.pass(1000);
  expect(await page.locator(".gomoku-stone").count()).toBe(0);

  await page.mouse.click(x, y);
  await expect.poll(game.turn).toBe(1);
});
