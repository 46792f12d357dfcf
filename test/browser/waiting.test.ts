import { expect } from "vitest";
import { DAY, MINUTE, SECOND } from "../../src/lib/duration.ts";
import { boxOf, browserTest, expectAccessible, notifications, PHONE, startGame } from "../support/browser.ts";
import { startTestSite } from "../support/site.ts";
import { button, chooseFromMenu, dialogButton, headline, NOUGHTS, place, sees } from "./tables.ts";

browserTest("a pause needs agreement, and holds the clocks through a reload", async () => {
  const { url, clock } = await startTestSite();
  const { players } = await startGame(url, { ...NOUGHTS, clock: { kind: "bank", seconds: 600 } }, [{}, PHONE]);
  const [ada, bruno] = players;
  clock.advance(90 * SECOND);
  await button(ada.page, "Ask for a pause").click();
  await sees(bruno.page, "Ada asks for a pause.");
  await expectAccessible(bruno.page);
  await button(bruno.page, "Decline").tap();
  await sees(ada.page, "Bruno says no to the proposal.");

  await chooseFromMenu(bruno.page, "Ask for a pause");
  await button(ada.page, "Agree").click();
  await headline(bruno.page, "Paused");
  clock.advance(DAY);
  await bruno.page.reload();
  await expect.poll(() => bruno.page.getByRole("timer").allTextContents()).toEqual(["8:30", "10:00"]);
  await button(bruno.page, "Resume").tap();
  await headline(ada.page, "Your turn");

  clock.advance(510 * SECOND);
  await headline(bruno.page, "You win!");
  await sees(ada.page, "Ada loses on time.");
});

browserTest(
  "after the stated wait the others skip an absent player, who takes the seat back by returning",
  async () => {
    const { url, clock } = await startTestSite();
    const settings = { ...NOUGHTS.settings, side: 7, row: 5 };
    const { id, players } = await startGame(url, { ...NOUGHTS, settings }, [{}, null, {}]);
    const [ada, bruno, celina] = players;
    await ada.move(id, place(0));
    clock.advance(MINUTE + 10 * SECOND);
    await ada.page.reload();
    await ada.page.getByText(/You can skip this player, or let a bot stand in, in \d+ seconds/).waitFor();
    expect(await button(ada.page, "Skip turns").count()).toBe(0);

    clock.advance(MINUTE);
    await button(ada.page, "Skip turns").click();
    await sees(celina.page, "Ada proposes to skip Bruno’s turns.");
    await button(celina.page, "Agree").click();
    await headline(celina.page, "Your turn");
    await bruno.open(`t/${id}`);
    await sees(ada.page, "Bruno is back.");
  },
);

browserTest("in an untimed game for two, nothing can be claimed for 7 days", async () => {
  const { url, clock } = await startTestSite();
  const { players } = await startGame(url, NOUGHTS, [null, {}]);
  const { page } = players[1];
  await chooseFromMenu(page, "People");
  await sees(page, "or let a bot stand in, in 7 days.");
  await dialogButton(page, "Close").click();
  expect(await page.locator(".notice").count()).toBe(0);

  clock.advance(7 * DAY);
  await page.reload();
  await button(page, "Let a bot play").waitFor();
  await button(page, "Drop from the game").click();
  await dialogButton(page, "Drop from the game").click();
  await sees(page, "You win!");
});

browserTest("a turn shows in a hidden tab's title and icon, with a sound and a notification", async () => {
  const { url } = await startTestSite();
  const { id, players } = await startGame(url, NOUGHTS, [null, {}]);
  const [ada, bruno] = players;
  const { page } = bruno;
  const icon = page.locator("link[rel=icon]");
  await page.context().grantPermissions(["notifications"]);
  await chooseFromMenu(page, "Preferences");
  await page.getByLabel("Notify me").check();
  await page.getByRole("group", { name: "Which alerts" }).waitFor();
  await page.keyboard.press("Escape");
  // Headless pages always believe that they are in front, and have no loudspeaker.
  await page.evaluate(`
    document.hasFocus = () => false;
    window.notesPlayed = 0;
    OscillatorNode.prototype.start = () => window.notesPlayed++;
    OscillatorNode.prototype.stop = () => {};
  `);
  await expect.poll(() => page.title()).toBe("GoMoku3D · Stolik");

  await ada.move(id, place(0));
  await expect.poll(() => page.title()).toBe("● Your turn · GoMoku3D · Stolik");
  expect(await icon.getAttribute("href")).toBe("icon-turn.svg");
  await expect.poll(() => notifications(page)).toEqual(["Your turn: GoMoku3D · Ada, Bruno"]);
  await expect.poll(() => page.evaluate("notesPlayed")).toBeGreaterThan(0);

  await chooseFromMenu(page, "Preferences");
  await page.getByLabel("Sound").uncheck();
  await page.evaluate("notesPlayed = 0");
  await bruno.move(id, place(4));
  await expect.poll(() => page.title()).toBe("GoMoku3D · Stolik");
  expect(await icon.getAttribute("href")).toBe("icon.svg");
  await expect.poll(() => notifications(page)).toEqual([]);
  expect(await page.evaluate("notesPlayed")).toBe(0);
});

browserTest("a pause that waits for an absent player says so, and the others can act before a forfeit", async () => {
  const { url, clock } = await startTestSite();
  const plan = { ...NOUGHTS, settings: { ...NOUGHTS.settings, side: 7, row: 5 } };
  const timed = { ...plan, clock: { kind: "perMove", seconds: 120 } } as const;
  const { players } = await startGame(url, timed, [null, {}, PHONE]);
  const [, bruno, celina] = players;
  await button(bruno.page, "Ask for a pause").click();
  await sees(celina.page, "Bruno asks for a pause.");
  await chooseFromMenu(celina.page, "Ask for a pause");
  await sees(bruno.page, "Waiting for an answer from Ada (away).");

  clock.advance(2 * MINUTE);
  await headline(bruno.page, "Your turn");
  await sees(celina.page, "Ada is away and has missed a move.");
  await button(bruno.page, "Let a bot play").click();
  await button(celina.page, "Agree").tap();
  await sees(bruno.page, "A bot stands in for Ada.");
  expect((await boxOf(celina.page.locator(".player-note", { hasText: "bot stands in" }))).width).toBeGreaterThan(50);
});
