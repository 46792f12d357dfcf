import { expect } from "vitest";
import { CLASSIC_FLEET } from "../../src/games/battleship/fleets.testing.ts";
import {
  browserTest,
  expectAccessible,
  expectOnOneScreen,
  gameOver,
  newVisitor,
  PHONE,
  startGame,
} from "../support/browser.ts";
import { startTestSite } from "../support/site.ts";
import { button, dialogButton, headline, NOUGHTS, place, play, sees } from "./tables.ts";

browserTest("a hint comes in steps, a takeback is agreed to, and the opponent sees both", async () => {
  const { url } = await startTestSite();
  const { id, players } = await startGame(url, { ...NOUGHTS, help: "on" }, [PHONE, {}]);
  const [ada, bruno] = players.map(({ page }) => page);
  await play(id, players, [0, 4, 8, 1]);
  await ada.locator(".latest-move", { hasText: "b1" }).waitFor();

  await button(ada, "Hint").tap();
  await dialogButton(ada, "Hint").tap();
  await sees(ada, "Look between");
  await sees(bruno, "Ada takes a hint. The game does not count.");
  expect(await bruno.locator(".gomoku-mark.hint, .hint-notice").count()).toBe(0);
  await button(ada, "Show the move").tap();
  await sees(ada, "Play b3.");
  await expectOnOneScreen(ada, [ada.locator(".stage"), button(ada, "Hint"), button(ada, "Menu")]);
  await expectAccessible(ada);
  await button(ada, "Do it").tap();
  await headline(bruno, "Your turn");

  await button(ada, "Take back my move").tap();
  await sees(bruno, "Ada asks to take a move back.");
  await button(bruno, "Agree").click();
  await headline(ada, "Your turn");
  await bruno.getByRole("gridcell", { name: "b3, free" }).waitFor();
  await button(bruno, "Previous move").click();
  await bruno.getByRole("gridcell", { name: /^b3, Ada/ }).waitFor();
});

for (const game of ["crossword", "battleship"] as const) {
  browserTest(`against a bot, a ${game} hint marks the board and can be played`, async () => {
    const { url } = await startTestSite();
    const { id, players } = await startGame(url, { game, bots: ["easy"] }, [PHONE]);
    const [{ page }] = players;
    if (game === "battleship") await players[0].move(id, { type: "place", ships: CLASSIC_FLEET });
    await button(page, "Hint").tap();
    await dialogButton(page, "Hint").tap();
    await button(page, "Show the move").waitFor();
    const isExchange = await page.getByText("puts nothing new").isVisible();
    const marks = page.locator(".trace, .battleship-sign[data-kind=best]");
    await expect.poll(() => marks.count()).toBe({ crossword: isExchange ? 0 : 15, battleship: 9 }[game]);
    await button(page, "Show the move").tap();
    await button(page, "Do it").tap();
    await page.locator(".hint-notice").waitFor({ state: "detached" });
    expect((await players[0].view(id)).entries.some(({ event }) => event.type === "helped")).toBe(true);
    expect(await button(page, "Take back my move").count()).toBe(0);
  });
}

browserTest("the review opens on my own worst moment, which I then solve as a puzzle", async () => {
  const { url } = await startTestSite();
  const { id, players } = await startGame(url, NOUGHTS, [null, PHONE]);
  const { page } = players[1];
  // Bruno fails to block the first row. After that he is lost, and Ada's slow win is not his mistake.
  await play(id, players, [0, 4, 1, 8, 6, 5]);
  await players[0].move(id, place(2));
  await gameOver(page);
  await button(page, "Review").tap();
  await sees(page, "Your game:");
  const moments = page.getByRole("list", { name: "Worst moments" }).getByRole("button");
  expect(await moments.allTextContents()).toEqual([expect.stringMatching(/^Your move 4: c3.*Blunder$/)]);
  await expectOnOneScreen(page, [moments, button(page, "My next mistake"), page.locator(".stage")]);
  await expectAccessible(page);
  await button(page, "My next mistake").tap();
  await headline(page, "Move 4 of 7");
  await sees(page, "Your move: Blunder.");
  await button(page, "Summary").tap();

  await page.getByRole("link", { name: /Practise/ }).tap();
  await sees(page, "Waiting:\u00a01.");
  await expectAccessible(page);
  await button(page, "Solve").tap();
  await sees(page, "Stop it.");
  async function answer(cell: string) {
    await page.getByRole("gridcell", { name: `${cell}, free` }).tap();
    await button(page, `Place ${cell}`).tap();
  }
  await answer("a3");
  await sees(page, "That is not it.");
  await answer("c1");
  await sees(page, "Right: c1. This puzzle comes back in 10 minutes.");
  await expectOnOneScreen(page, [button(page, "Next puzzle"), page.locator(".gomoku")]);
  await expectAccessible(page);
  await button(page, "Next puzzle").tap();
  await sees(page, "You have done all of these for now.");
});

browserTest("a newcomer opens the puzzle of the day, and sees its answer on the board", async () => {
  const visitor = await newVisitor((await startTestSite()).url, PHONE);
  const { page } = visitor;
  await visitor.open();
  await page.getByRole("link", { name: "Puzzles" }).tap();
  await button(page, "Puzzle of the day").tap();
  await sees(page, "Find a play that scores");
  await expectOnOneScreen(page, [button(page, "See the answer"), page.locator(".crossword")]);
  await expectAccessible(page);
  await button(page, "See the answer").tap();
  await sees(page, "The answer is");
});
