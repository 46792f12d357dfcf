import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import type { CrosswordAction } from "../../src/games/crossword/actions.ts";
import { CENTRE, columnOf, rowOf } from "../../src/games/crossword/layout.ts";
import { squareName } from "../../src/games/crossword/notation.ts";
import type { Placement } from "../../src/games/crossword/play.ts";
import { range } from "../../src/lib/list.ts";
import { announcements, browserTest, gameOver, PHONE, SCREENS, spectate, untilUnguarded } from "../support/browser.ts";
import { button, dealGame, expectTiles, rackTile, square, stateSeenBy, topMove } from "./crossword.testing.ts";

const SPECTATOR_ARRIVES = 8;

function runsDown([first, second]: Placement[]) {
  return second !== undefined && columnOf(first.square) === columnOf(second.square);
}

async function moveByKeyboard({ keyboard }: Page, action: CrosswordAction) {
  async function steer(steps: number, back: string, forward: string) {
    await Promise.all(range(Math.abs(steps)).map(() => keyboard.press(steps < 0 ? back : forward)));
  }
  if (action.type === "play") {
    const placements = action.placements.toSorted((one, other) => one.square - other.square);
    // Escape puts the last move's cursor away, and the arrow brings a fresh one to the centre.
    await keyboard.press("Escape");
    await keyboard.press("ArrowDown");
    await steer(rowOf(placements[0].square) - rowOf(CENTRE), "ArrowUp", "ArrowDown");
    await steer(columnOf(placements[0].square) - columnOf(CENTRE), "ArrowLeft", "ArrowRight");
    if (runsDown(placements)) await keyboard.press("Space");
    for (const { letter, blank } of placements) await keyboard.press(blank ? `Shift+${letter}` : letter.toLowerCase());
  } else if (action.type === "exchange") {
    await keyboard.type(`2${action.tiles}`);
  } else {
    await keyboard.press("3");
  }
  await keyboard.press("Enter");
}

/** Without waiting frames for the target to settle, which adds up over a whole game. */
async function tap(target: Locator) {
  await untilUnguarded(target.page());
  await target.tap({ force: true });
}

async function moveByTouch(page: Page, action: CrosswordAction) {
  if (action.type === "play") {
    const placements = action.placements.toSorted((one, other) => one.square - other.square);
    const start = square(page, squareName(placements[0].square));
    await tap(start);
    if (runsDown(placements)) await tap(start);
    for (const { letter, blank } of placements) {
      await tap(rackTile(page, blank ? "?" : letter));
      if (blank) await button(page, letter).tap();
    }
    await tap(page.locator(".button.play:enabled"));
  } else {
    await button(page, action.type === "exchange" ? "Exchange" : "Pass").tap();
    if (action.type === "exchange") await button(page, "Choose all").tap();
    await page.locator("dialog .primary").tap();
  }
}

browserTest("one player finishes a game by keyboard and one by touch, while a spectator joins midway", async () => {
  const game = await dealGame({ racks: ["RETAIN?", "SOLDIE?"] }, [{ screen: SCREENS.phone }, PHONE]);
  const [ada, bruno] = game.players;
  const pages = [ada.page, bruno.page];
  const liveRegion = await ada.page.locator("#announcer").elementHandle();
  let state = await stateSeenBy(ada, game.id);

  while (!state.ending) {
    const { toMove, turn } = state;
    const mover = game.players[toMove];
    await mover.page.locator(".crossword-actions [aria-keyshortcuts='3']:enabled").waitFor();
    const action = topMove(await stateSeenBy(mover, game.id));
    await (mover === ada ? moveByKeyboard : moveByTouch)(mover.page, action);
    await expect.poll(async () => (await ada.view(game.id)).turn).toBeGreaterThan(turn);
    state = await stateSeenBy(ada, game.id);

    if (mover === bruno && action.type === "play") {
      const sentence = `Bruno plays ${state.lastPlay?.play.words[0].word} at`;
      await expect.poll(() => liveRegion?.textContent()).toContain(sentence);
    }
    if (turn === SPECTATOR_ARRIVES) {
      const { page } = await spectate(game.site.url, game, { screen: SCREENS.phone });
      await expect.poll(() => page.locator(".crossword-rack .face-down").count()).toBe(7);
      await page.keyboard.press("Home");
      await expectTiles(page).toBe("");
      await page.keyboard.press("End");
      pages.push(page);
    }
  }

  const board = state.board.flatMap((tile, index) =>
    tile ? `${squareName(index)}=${tile.blank ? tile.letter.toLowerCase() : tile.letter}` : [],
  );
  expect(pages).toHaveLength(3);
  expect(board.length).toBeGreaterThan(85);
  for (const page of pages) {
    await gameOver(page);
    await expectTiles(page).toBe(board.join(" "));
    for (const [seat, { rack, lost, gained, score }] of state.ending.tallies.entries()) {
      await page.locator(".crossword-ending").waitFor();
      const cells = page.locator(".crossword-ending tr", { hasText: ["Ada", "Bruno"][seat] }).locator("td");
      const change = gained > 0 ? `+${gained}` : `−${lost}`;
      expect(await cells.allTextContents()).toEqual([
        `${score + lost - gained}`,
        `${change} ${[...rack].sort().join("")}`,
        `${score}`,
      ]);
    }
  }
  await expect
    .poll(async () => (await announcements(pages[2])).join(" "))
    .toMatch(/Ada plays \w+ at \w+ for \d+ points/);
});
