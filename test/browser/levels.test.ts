import { expect } from "vitest";
import { browserTest, expectAccessible, newVisitor, PHONE } from "../support/browser.ts";
import { startTestSite } from "../support/site.ts";
import { button, sees } from "./tables.ts";

browserTest("the picker describes each level, remembers mine, and suggests one down after three losses", async () => {
  const { url } = await startTestSite();
  const visitor = await newVisitor(url, PHONE);
  const { page } = visitor;
  const card = (level: string) => page.getByRole("button", { name: new RegExp(`^${level}`) });
  async function openPicker(game = 0) {
    await visitor.open();
    await button(page, "Play the computer").nth(game).tap();
    await card("Beginner").waitFor();
  }

  for (let losses = 0; losses < 3; losses++) {
    await openPicker();
    expect((await card("Medium").textContent())?.includes("Try this")).toBe(losses === 0);
    await card("Club").tap();
    await page.locator(".stage").waitFor();
    await visitor.send(new URL(page.url()).pathname.replace("/t/", ""), { type: "resign" });
  }

  await openPicker();
  await sees(page, "You lost your last three games at the level Club. Try Medium.");
  expect(await card("Club").textContent()).toMatch(/About \d+ points a game.*Last time/);
  expect(await card("Medium").textContent()).toContain("Try this");
  await expectAccessible(page);

  await openPicker(1);
  expect(await card("Club").textContent()).toBe("ClubCareful more often than not");
});
