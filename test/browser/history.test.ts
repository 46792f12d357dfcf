import { readFileSync } from "node:fs";
import { expect, vi } from "vitest";
import {
  announcements,
  browserTest,
  expectAccessible,
  gameOver,
  newVisitor,
  PHONE,
  spectate,
  startGame,
} from "../support/browser.ts";
import { startTestSite } from "../support/site.ts";
import {
  button,
  chooseFromMenu,
  FIRST_PLAYER_WINS,
  headline,
  NOUGHTS,
  place,
  play,
  say,
  sees,
  shownLink,
} from "./tables.ts";

browserTest("buttons and arrow keys step through a game as it goes on, and one live region tells of it", async () => {
  const { url } = await startTestSite();
  const table = await startGame(url, NOUGHTS, [{}, null]);
  const [ada, bruno] = table.players;
  const { page } = ada;
  const liveRegion = await page.locator("#announcer").elementHandle();
  await play(table.id, table.players, [0, 4, 1]);
  await page.locator(".move").nth(2).waitFor();

  await page.keyboard.press("ArrowLeft");
  await headline(page, "Move 2 of 3");
  await bruno.move(table.id, place(8));
  await headline(page, "Move 2 of 4");
  const spoken = await page.locator(".move").last().getAttribute("title");
  await expect.poll(async () => (await announcements(page)).slice(-2)).toEqual([spoken, "Your turn"]);
  expect(await liveRegion?.evaluate((region) => region.isConnected)).toBe(true);

  await page.getByRole("textbox", { name: "Message" }).press("ArrowLeft");
  await button(page, "Next move").click();
  await headline(page, "Move 3 of 4");
  await page.keyboard.press("Home");
  await headline(page, "Start of the game");
  await page.locator(".move").first().click();
  await headline(page, "Move 1 of 4");
  await page.keyboard.press("End");
  await headline(page, "Your turn");

  const spectator = await spectate(url, table, PHONE);
  await spectator.page.getByRole("button", { name: "Moves" }).tap();
  await spectator.page.locator(".move").nth(1).tap();
  await headline(spectator.page, "Move 2 of 4");
  await expectAccessible(spectator.page);
  await ada.move(table.id, place(2));
  await spectator.page.getByRole("dialog").getByRole("log").getByText("Ada wins").waitFor({ state: "attached" });
});

browserTest("a finished game has a replay link with no chat, and a review that finds the losing move", async () => {
  const { url } = await startTestSite();
  const { id, players } = await startGame(url, NOUGHTS, [{}, null]);
  const { page } = players[0];
  await say(page, "just between us");
  await play(id, players, FIRST_PLAYER_WINS);
  await gameOver(page);
  await expect.poll(() => announcements(page)).toContain("You win!");
  await expectAccessible(page);
  await chooseFromMenu(page, "Share");

  const stranger = await newVisitor(url, PHONE);
  await stranger.open(await shownLink(page));
  await headline(stranger.page, "Ada wins");
  expect(await stranger.page.getByRole("button", { name: /Chat|Rematch/ }).count()).toBe(0);
  expect(await stranger.page.content()).not.toContain("just between us");
  await expectAccessible(stranger.page);

  await button(stranger.page, "Review").tap();
  await button(stranger.page, "Next mistake").tap();
  await headline(stranger.page, "Move 4 of 5");
  await sees(stranger.page, "Blunder.");
  await expectAccessible(stranger.page);
  await stranger.page.getByRole("slider", { name: "How the game swung" }).press("ArrowLeft");
  await headline(stranger.page, "Move 3 of 5");
  expect(await stranger.page.context().cookies()).toEqual([]);
});

browserTest("a review that fails says so, and is asked for again only when it is reopened", async () => {
  const { url, context } = await startTestSite();
  vi.spyOn(context.bots, "run").mockRejectedValue(new Error("broken"));
  const { id, players } = await startGame(url, NOUGHTS, [PHONE, null]);
  const { page } = players[0];
  await play(id, players, FIRST_PLAYER_WINS);
  await gameOver(page);
  await button(page, "Review").tap();
  await sees(page, "The computer could not review this game.");
  await expectAccessible(page);

  vi.spyOn(context.reviewer, "request").mockResolvedValue({ ok: true, value: { done: 1, total: 4, moves: [] } });
  await page.getByRole("region", { name: "Review" }).getByRole("button", { name: "Close" }).tap();
  await button(page, "Review").tap();
  await sees(page, "25%");
});

const RECORD = `#player1 ola Ola
#player2 jan Jan
>ola: AEQRTUZ 8D QUARTZ +68 68
>jan: ADEINOS J6 ADS +31 31
`;

browserTest(
  "a record is opened from the home page and downloaded again, and a bad one is refused with its line",
  async () => {
    const { url } = await startTestSite();
    const visitor = await newVisitor(url);
    const { page } = visitor;
    const open = (text: string) =>
      page
        .getByLabel("Open a GCG file")
        .setInputFiles({ name: "game.gcg", mimeType: "text/plain", buffer: Buffer.from(text) });
    await visitor.open();
    await open(" ".repeat(1_100_000));
    await sees(page, "That is too large");
    await open(`${RECORD}>nobody: ABC 1A CAB +7 7\n`);
    await page
      .getByRole("alert")
      .getByText(/line 5/i)
      .waitFor();

    await open(RECORD);
    await sees(page, "The record stops before the end of the game.");
    expect(await page.locator(".player bdi").allTextContents()).toEqual(["Ola", "Jan"]);
    expect(await page.locator(".player-score").allTextContents()).toEqual(["68", "31"]);
    await button(page, "Previous move").click();
    await expect.poll(() => page.locator(".player-score").allTextContents()).toEqual(["68", "0"]);

    const [download] = await Promise.all([page.waitForEvent("download"), chooseFromMenu(page, "Download as GCG")]);
    expect(download.suggestedFilename()).toMatch(/\.gcg$/);
    expect(readFileSync(await download.path(), "utf8")).toContain("8D QUARTZ +68 68");
  },
);
