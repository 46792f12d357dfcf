import type { Page } from "playwright-core";
import { expect } from "vitest";
import { PRESETS } from "../../src/games/gomoku/settings.ts";
import {
  announcements,
  boxOf,
  browserTest,
  centreOf,
  expectAccessible,
  expectOnOneScreen,
  gameOver,
  mouseDrag,
  PHONE,
  SCREENS,
  spectate,
  touchDrag,
} from "../support/browser.ts";
import { button, cell, gomokuGame, hasLoaded3d, label, myTurn, radio } from "./gomoku.testing.ts";

const COUNTING_DRAWS = `
  window.draws = 0;
  for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) {
      window.draws++;
      return draw.apply(this, args);
    };
  }`;

const FRAMES_PASS =
  "(async () => { for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame); })()";

const cube = (page: Page) => page.getByRole("img", { name: "The cube in 3D" });
const markInCube = (page: Page, kind: string) => page.locator(`.gomoku-overlay .gomoku-mark.${kind}`);

/** The cells that bear a kind of mark in the slice, the miniatures and the cube. */
function marked(page: Page, kind: string) {
  return page.locator(`.gomoku-mark.${kind}`).evaluateAll((marks) => marks.map((mark) => Number(mark.dataset.at)));
}

browserTest(
  "a game in the cube is played to its end by touch, with a swap and a spectator who joins midway",
  async () => {
    const game = await gomokuGame(PRESETS.cube, [null, PHONE]);
    const { page } = game.players[1];
    await game.play("d4:4");
    await button(page, "Swap").waitFor();
    for (const screen of [SCREENS.phone, SCREENS.smallPhone]) {
      await page.setViewportSize(screen);
      const parts = [cube(page), page.getByRole("grid"), radio(page, "Layer 7"), button(page, "Swap")];
      await expectOnOneScreen(page, parts);
    }
    await button(page, "Swap").tap();
    await expect.poll(game.turn).toBe(2);
    await expect.poll(() => label(page, "d4:4")).toBe("d4:4, Bruno, last move");

    async function answer(move: string, reply: string) {
      const turn = (await game.turn()) ?? 0;
      await game.play(move);
      await cell(page, move).waitFor();
      await myTurn(page);
      await radio(page, `Layer ${reply.at(-1)}`).tap();
      await cell(page, reply).tap();
      await expectOnOneScreen(page, [button(page, `Place ${reply}`)]);
      expect(await label(page, reply)).toBe(`${reply}, free`);
      await (turn % 4 === 0 ? cell(page, reply) : button(page, `Place ${reply}`)).tap();
      await expect.poll(game.turn).toBe(turn + 2);
    }
    await answer("a7:1", "c3:3");
    await answer("c7:1", "e5:5");

    const watcher = (await spectate(game.url, game, { screen: SCREENS.phone })).page;
    await expect.poll(() => label(watcher, "e5:5")).toBe("e5:5, Bruno, last move");
    await cell(watcher, "a1:5").dblclick();
    expect(await watcher.getByRole("button", { name: /^Place/ }).count()).toBe(0);
    await button(watcher, "Previous move").click();
    await expect.poll(() => label(watcher, "c7:1")).toBe("c7:1, Ada, last move");
    await button(watcher, "Next move").click();

    await answer("e7:1", "b2:2");
    await game.play("g7:1");
    await cell(page, "g7:1").waitFor();
    await radio(page, "Layer 6").tap();
    await touchDrag(page, await centreOf(cell(page, "b2:6")), await centreOf(cell(page, "f6:6")));
    await button(page, "Place f6:6").tap();

    for (const viewer of [page, watcher]) {
      await gameOver(viewer);
      await viewer.getByText("Bruno has a row from b2:2 to f6:6.").first().waitFor();
      await expect.poll(() => viewer.locator(".gomoku-miniature .gomoku-halo").count()).toBe(5);
    }
    await expect.poll(() => announcements(page)).toContain("Ada plays g7:1.");
    expect(await hasLoaded3d(page)).toBe(true);
    await expectAccessible(page);
  },
);

browserTest(
  "on a phone every inner cell can be selected, the views share highlights, and orbiting places nothing",
  async () => {
    const game = await gomokuGame({ ...PRESETS.cube, swap: false }, [PHONE, null]);
    const { page } = game.players[0];
    const reachable = `[...document.querySelectorAll("td")].filter((cell) => {
    const { x, y, width, height } = cell.getBoundingClientRect();
    return Math.min(width, height) >= 32 && document.elementFromPoint(x + width / 2, y + height / 2) === cell;
  }).length`;
    for (const layer of [2, 3, 4, 5, 6]) {
      await radio(page, `Layer ${layer}`).tap();
      await cell(page, `a1:${layer}`).waitFor();
      expect(await page.evaluate(reachable)).toBe(49);
    }
    await radio(page, "Slice from the side").tap();
    await radio(page, "Column c").tap();
    await cell(page, "c5:3").tap();
    const c53 = 2 + 7 * (4 + 7 * 2);
    await expect.poll(() => marked(page, "selected")).toEqual([c53, c53, c53]);

    await button(page, "Enlarge the cube").tap();
    await page.evaluate(FRAMES_PASS);
    const selectedAt = () => centreOf(markInCube(page, "selected"));
    const home = await selectedAt();
    await touchDrag(page, home, { x: home.x + 50, y: home.y + 10 });
    await expect.poll(selectedAt).not.toEqual(home);
    await button(page, "Reset the view").tap();
    await expect.poll(async () => (await selectedAt()).x).toBeCloseTo(home.x);
    await button(page, "Spread the layers").tap();
    await expect.poll(async () => (await selectedAt()).x).not.toBeCloseTo(home.x);
    expect(await game.turn()).toBe(0);
    await expectAccessible(page);

    const { x, y } = await selectedAt();
    await page.touchscreen.tap(x, y);
    await expect.poll(game.turn).toBe(1);
    await expect.poll(() => marked(page, "last")).toEqual([c53, c53, c53]);
  },
);

browserTest("the largest cube is drawn in a few calls and only on change, and takes a mouse", async () => {
  const game = await gomokuGame({ rules: "classic", row: 9, scale: 3, showThreats: false }, [null, null]);
  await game.play(Array.from({ length: 26 }, (_, index) => `${"acegikmoqsuwy"[index >> 1]}${index + 1}:14`).join(" "));
  const page = await game.open((context) => context.addInitScript(COUNTING_DRAWS));
  await markInCube(page, "last").waitFor();
  async function drawsDuring(action: () => Promise<void>) {
    await page.evaluate(`${FRAMES_PASS}.then(() => { window.draws = 0; })`);
    await action();
    return page.evaluate<number>(`${FRAMES_PASS}.then(() => window.draws)`);
  }
  async function chat() {
    await page.getByRole("textbox", { name: "Message" }).fill("Nothing moves");
    await page.keyboard.press("Enter");
    await page.getByText("Nothing moves").first().waitFor();
  }
  expect(await drawsDuring(chat)).toBe(0);
  const forOneFrame = await drawsDuring(() => cube(page).press("ArrowLeft"));
  expect(forOneFrame).toBeGreaterThan(0);
  expect(forOneFrame).toBeLessThan(40);

  await cell(page, "aa1:14").hover();
  const corner = 26 + 27 * 27 * 13;
  await expect.poll(() => marked(page, "hovered")).toEqual([corner, corner, corner]);
  const inCube = await centreOf(markInCube(page, "hovered"));
  await page.mouse.click(inCube.x, inCube.y);
  await button(page, "Place aa1:14").waitFor();
  await mouseDrag(page, inCube, { x: inCube.x - 40, y: inCube.y });
  await expect.poll(() => centreOf(markInCube(page, "selected"))).not.toEqual(inCube);
  expect(await game.turn()).toBe(26);

  await button(page, "Magnify the board").click();
  await expect.poll(async () => (await boxOf(cell(page, "aa1:14"))).width).toBeGreaterThan(28);
  await expectOnOneScreen(page, [cell(page, "aa1:14"), radio(page, "Layer 27")]);
  await cell(page, "aa1:14").click();
  await expect.poll(game.turn).toBe(27);
});
