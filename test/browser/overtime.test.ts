import { expect } from "vitest";
import { MINUTE } from "../../src/lib/duration.ts";
import { browserTest, expectAccessible, expectOnOneScreen, newVisitor, PHONE, startGame } from "../support/browser.ts";
import { startTestSite } from "../support/site.ts";
import { sees } from "./tables.ts";

browserTest("the form offers overtime for Crossword's bank alone", async () => {
  const visitor = await newVisitor((await startTestSite()).url, PHONE);
  const { page } = visitor;
  const overtime = page.getByRole("combobox", { name: "Overtime" });
  await visitor.open("new/gomoku");
  await page.getByRole("radio", { name: "Whole game" }).check();
  await page.getByRole("combobox", { name: "Bonus per move" }).waitFor();
  expect(await overtime.count()).toBe(0);

  await visitor.open("new/crossword");
  await page.getByRole("textbox").fill("Ola");
  await page.getByRole("radio", { name: "Whole game" }).check();
  await overtime.selectOption({ label: "10 minutes" });
  await sees(page, "Each started minute of overtime costs 10 points.");
  await page.locator("button[type=submit]").tap();
  await page
    .getByText(/10\smins? overtime/)
    .first()
    .waitFor();
});

browserTest("overtime shows on the clock with its cost, and then in the final score", async () => {
  const site = await startTestSite();
  const clock = { kind: "bank", seconds: 60, overtimeMinutes: 15 } as const;
  const { id, players } = await startGame(site.url, { game: "crossword", clock }, [PHONE, null]);
  const { page } = players[0];
  site.clock.advance(11.5 * MINUTE);
  await players[0].move(id, { type: "pass" });
  const timer = page.getByRole("timer", { name: "Clock: Ada" });
  await expect.poll(() => timer.textContent()).toBe("−10:30 (−110)");
  await expectOnOneScreen(page, [timer]);

  for (const seat of [1, 0, 1]) await players[seat].move(id, { type: "pass" });
  await page.getByRole("columnheader", { name: "Time" }).waitFor();
  const cells = await page.getByRole("row").filter({ hasText: "Ada" }).getByRole("cell").allTextContents();
  const [points, rack, time, total] = cells.map((cell) => Number.parseInt(cell.replace("−", "-"), 10));
  expect([points, time, total]).toEqual([0, -110, rack - 110]);
  await expectAccessible(page);
});
