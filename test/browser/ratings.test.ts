import { expect } from "vitest";
import { DAY } from "../../src/lib/duration.ts";
import { range } from "../../src/lib/list.ts";
import { browserTest, expectAccessible, newVisitor, PHONE } from "../support/browser.ts";
import { TestGroup } from "../support/groups.ts";
import { startTestSite } from "../support/site.ts";
import { storeRatedGames } from "../support/won-games.ts";
import { button } from "./tables.ts";

browserTest("a member on a phone sees the ratings, a chart and each game's change, until they are hidden", async () => {
  const site = await startTestSite();
  const group = await TestGroup.create(site.url);
  const [jan, ewa] = await group.admit(["Jan <b>", "Ewa Konstantynopolska"]);
  const visitor = await newVisitor(site.url, PHONE);
  const { person } = await visitor.call("POST", "session");
  await visitor.call("POST", "groups/join", { code: group.code, name: "Ola" });
  const games = range(34).map((number) => (number % 3 ? [person, jan.id] : [jan.id, person]));
  await storeRatedGames(
    site.context.store,
    group.id,
    [...games, [ewa.id, person, jan.id]],
    site.clock.realTime() - 2 * DAY,
  );

  const { page } = visitor;
  await visitor.open(`g/${group.id}`);
  const section = page.getByRole("region", { name: "Ratings" });
  const rowOf = (name: string) => section.getByRole("row").filter({ hasText: name });
  await expect.poll(() => rowOf("Ewa").textContent()).toMatch(/\d{4}\? \(provisional\)\+\d+1$/);
  expect(await rowOf("Jan <b>").textContent()).toMatch(/>\d{4}−\d+35$/);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(PHONE.screen.width);
  await expectAccessible(page);

  await button(page, "Ola").tap();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("img", { name: /^From the oldest: 1338, / }).waitFor();
  expect(await dialog.getByRole("link").first().textContent()).toMatch(/^Ewa .*, Jan <b>Place 2/);
  await button(page, "Older games").tap();
  await expect.poll(() => dialog.getByRole("listitem").count()).toBe(35);
  expect(await dialog.getByRole("listitem").last().textContent()).toMatch(/Loss.*−1621338/);
  await expectAccessible(page);

  await group.do({ type: "setOptions", options: { ratings: "hidden" } });
  await section.waitFor({ state: "detached" });
});
