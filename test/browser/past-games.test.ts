import { expect } from "vitest";
import { DAY } from "../../src/lib/duration.ts";
import { browserTest, expectAccessible, newVisitor, PHONE, type Visitor } from "../support/browser.ts";
import { startTestSite } from "../support/site.ts";
import { button, dialogButton, FIRST_PLAYER_WINS, NOUGHTS, play, sees } from "./tables.ts";

async function start([host, ...guests]: Visitor[], plan: object) {
  const table = await host.createTable({ name: "Ada", seats: guests.length + 1, autoStart: true, ...plan });
  for (const [index, guest] of guests.entries()) await guest.join(table, ["Bruno", "Celina"][index]);
  return table.id;
}

const rowsOf = ({ page }: Visitor) => page.locator(".table-row").allInnerTexts();

/** Nothing in a row is cut off, and the page does not scroll sideways. */
async function expectUncut({ page }: Visitor) {
  const cut =
    "[...document.querySelectorAll('html, .table-row *')].filter((part) => part.scrollWidth > part.clientWidth + 1 && part.clientWidth > 0).map((part) => part.outerHTML)";
  expect(await page.evaluate(cut)).toEqual([]);
}

browserTest("history shows places, real dates, figures and head-to-head on a phone", async () => {
  const { url, clock } = await startTestSite();
  const [ada, bruno, celina] = await Promise.all([newVisitor(url, PHONE), newVisitor(url), newVisitor(url)]);
  await play(await start([ada, bruno], NOUGHTS), [ada, bruno], FIRST_PLAYER_WINS);
  clock.outage = 7 * DAY;
  await play(await start([ada, bruno], NOUGHTS), [ada, bruno], [0, 4, 1, 2, 6, 8, 3]);
  clock.advance(DAY);
  const ofThree = await start([ada, bruno, celina], { game: "crossword" });
  for (const player of [bruno, ada]) await player.send(ofThree, { type: "resign" });
  const clockOfDays = { kind: "perMove", seconds: 3 * 86_400 };
  const running = await start([ada, bruno], { game: "crossword", settings: { language: "it" }, clock: clockOfDays });
  await ada.move(running, { type: "pass" });

  await ada.open();
  await expect
    .poll(async () => (await rowsOf(ada))[0])
    .toMatch(/Waiting for Bruno.*You.0 · Bruno.0.*Last move: pass \(You\).*Italian tiles.*3 days left/s);
  await expectUncut(ada);
  await ada.page.getByRole("link", { name: "History" }).tap();
  await sees(ada.page, "Your results");
  await expect
    .poll(() => rowsOf(ada))
    .toEqual([
      expect.stringMatching(/Bruno, Celina.*2nd of 3.*23 Jan 2027/s),
      expect.stringMatching(/Bruno.*Won.*22 Jan 2027/s),
      expect.stringMatching(/Bruno.*Won.*15 Jan 2027/s),
    ]);

  const overview = () => ada.page.locator(".history-overview").innerText();
  await ada.page.getByLabel("Opponent").selectOption({ label: "Celina" });
  await expect.poll(overview).toMatch(/You and Celina\s+Won\s+0\s+Drawn\s+0\s+Lost\s+1/);
  await expect.poll(() => rowsOf(ada)).toHaveLength(1);
  await ada.page.getByLabel("Opponent").selectOption({ label: "Anyone" });
  await ada.page.getByLabel("GoMoku3D").check();
  await ada.page.reload();
  await expect.poll(overview).toMatch(/Average stones to win\s+3\.5\s+in 2 games\s+Fewest stones\s+3/);
  await ada.page.getByRole("img", { name: "From the oldest: 3, 4" }).waitFor();
  await expectUncut(ada);
  await expectAccessible(ada.page);
});

browserTest("an invitation is declined, accepted and blocked, and the form remembers its settings", async () => {
  const { url } = await startTestSite();
  const [ada, bruno] = await Promise.all([newVisitor(url), newVisitor(url, PHONE)]);
  await play(await start([ada, bruno], NOUGHTS), [ada, bruno], FIRST_PLAYER_WINS);
  const fiveShips = ada.page.getByRole("radio", { name: /Five ships/ });
  async function openBattleshipForm() {
    await ada.open("history");
    await ada.page.getByLabel("Opponent").selectOption({ label: "Bruno" });
    await ada.page.getByRole("group", { name: "Play again" }).getByText("Battleship").click();
    await ada.page.getByLabel("Your name").fill("Ada");
    expect(await ada.page.getByRole("checkbox", { name: "Bruno" }).isChecked()).toBe(true);
  }
  async function sendInvitation() {
    await button(ada.page, "Open the table").click();
    await sees(ada.page, "not ready yet");
    await bruno.open();
    await sees(bruno.page, "Ada invites you to play.");
  }

  await openBattleshipForm();
  await fiveShips.check();
  await expectAccessible(ada.page);
  await sendInvitation();
  await expectUncut(bruno);
  await expectAccessible(bruno.page);
  await button(bruno.page, "Decline").tap();
  await sees(ada.page, "Bruno declined the invitation.");
  await expect.poll(() => rowsOf(bruno)).toHaveLength(1);

  await openBattleshipForm();
  expect(await fiveShips.isChecked()).toBe(true);
  await sendInvitation();
  await button(bruno.page, "Accept").tap();
  for (const { page } of [ada, bruno]) await page.locator(".stage").waitFor();

  await openBattleshipForm();
  await sendInvitation();
  await button(bruno.page, "Block").tap();
  await dialogButton(bruno.page, "Block").tap();
  await sees(ada.page, "Bruno declined the invitation.");
  await ada.open();
  await ada.page.getByRole("link", { name: "Play again" }).click();
  await button(ada.page, "Open the table").click();
  await sees(ada.page, "Someone you chose cannot be invited.");
});
