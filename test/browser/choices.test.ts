import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { browserTest, expectAccessible, newVisitor, PHONE } from "../support/browser.ts";
import { startTestSite } from "../support/site.ts";
import { gomokuGame } from "./gomoku.testing.ts";
import { button, sees } from "./tables.ts";

browserTest("a game against the computer can have a variant, a language and a clock", async () => {
  const { url } = await startTestSite();
  const visitor = await newVisitor(url, PHONE);
  const { page } = visitor;
  await visitor.open();
  await button(page, "Play the computer").first().tap();
  await button(page, "Variant and clock").tap();
  for (const name of [/^Club/, "Italian", "Per move"]) await page.getByRole("radio", { name }).check();
  await expectAccessible(page);
  await page.getByRole("button", { name: /^Easy/ }).tap();
  await page.locator(".stage").waitFor();
  expect(await page.locator("main h1 + p").textContent()).toMatch(/^Italian tiles · challenges · 2\smin/);
});

browserTest("GoMoku3D's form keeps what was chosen, and About gives the version and the licences", async () => {
  const { url } = await startTestSite();
  const visitor = await newVisitor(url);
  const { page } = visitor;
  await visitor.open("new/gomoku");
  await page.getByText("More settings").click();
  await page.getByLabel("Mark threats").check();
  await page.getByRole("radio", { name: /^Flat board/ }).check();
  expect(await page.getByLabel("Mark threats").isChecked()).toBe(true);
  await page.getByLabel("Size").selectOption("3×3");
  await sees(page, "3×3 · 3 in a row");
  await page.getByLabel("Size").selectOption("9×9");
  await sees(page, "9×9 · 5 in a row");

  await button(page, "Preferences").click();
  await button(page, "About Stolik").click();
  const about = page.getByRole("dialog", { name: "About Stolik" });
  await about.getByText(`Version ${JSON.parse(readFileSync("package.json", "utf8")).version}`).waitFor();
  await expectAccessible(page);
  const links = await about.getByRole("link").evaluateAll((all: HTMLAnchorElement[]) => all.map(({ href }) => href));
  const texts = await Promise.all(links.map(async (link) => (await fetch(link)).text()));
  expect(texts).toHaveLength(7);
  for (const text of texts) expect(text).toMatch(/copyright|licen[cs]e/i);
  expect(texts.at(-1)).toMatch(/preact[\s\S]*three[\s\S]*valibot/);
  const [tab] = await Promise.all([page.context().waitForEvent("page"), about.getByRole("link").first().click()]);
  await tab.getByText("MIT License").waitFor();
});

browserTest("two players who both complete a row share the win, which is no draw", async () => {
  const game = await gomokuGame({ rules: "classic", row: 5, scale: 1, showThreats: false }, [null, null]);
  await game.play([..."abcde"].map((column) => `${column}1:1 ${column}2:1`).join(" "));
  const page = await game.open((context) =>
    context.addInitScript("HTMLCanvasElement.prototype.getContext = () => null"),
  );
  expect(await page.locator(".result h2").textContent()).toBe("Ada and Bruno share the win");
});
