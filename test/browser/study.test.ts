import type { Page } from "playwright-core";
import { expect } from "vitest";
import { browserTest, expectAccessible, newVisitor, PHONE } from "../support/browser.ts";
import { startTestSite } from "../support/site.ts";
import { expectTiles } from "./crossword.testing.ts";

async function openStudy(part: string, device = PHONE) {
  const visitor = await newVisitor((await startTestSite()).url, device);
  await visitor.open();
  await visitor.page.getByRole("link", { name: "Study board" }).click();
  await visitor.page.getByRole("link", { name: part, exact: true }).click();
  return visitor.page;
}

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const field = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });

async function expectUsable(page: Page) {
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

browserTest("a phone judges a play and looks words up", async () => {
  const page = await openStudy("Judge");
  await field(page, "The words of the play").fill("quiz, zzyx");
  await press(page, "Judge the play");
  await page.getByText("The play is not valid").waitFor();
  await field(page, "The words of the play").fill("żółw kot");
  expect(await page.locator(".study-verdict").count()).toBe(0);
  await page.getByLabel("Word list").selectOption("Polish, built in");
  await field(page, "The words of the play").fill("żółw kot");
  await page.keyboard.press("Enter");
  await page.getByText("The play is valid").waitFor();
  await expectUsable(page);

  await page.getByRole("link", { name: "Look up" }).click();
  await page.getByLabel("A word or some letters").fill("kto");
  await press(page, "Look up");
  await page.getByText("KTO is in the list.").waitFor();
  await page.getByText("TOK", { exact: true }).waitFor();
  await press(page, "2 letters");
  await page.getByText("ÓW", { exact: true }).waitFor();
  await expectUsable(page);
});

browserTest("a position is set up or pasted, and its best plays are shown on the board", async () => {
  const page = await openStudy("Position", {});
  const centre = page.locator("[data-square='112']");
  await centre.click();
  await centre.click();
  await page.keyboard.type("CaT\n");
  await expectTiles(page).toBe("H8=C H9=a H10=T");
  const cgp = page.getByLabel("As CGP");
  expect(await cgp.inputValue()).toBe("15/15/15/15/15/15/15/7C7/7a7/7T7/15/15/15/15/15 / 0/0 0");

  await cgp.fill("15/15");
  await page.getByText("this has 2.").waitFor();
  await cgp.fill("15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15");
  await page.getByLabel("Rack").fill("retains");
  await press(page, "Best plays");
  await expectTiles(page, "suggested").toMatch(/^([A-O]\d+=[AEINRST] ?){7}$/);
  await expectUsable(page);
});

browserTest("a score sheet becomes a record, whose positions open on the study board", async () => {
  const page = await openStudy("Score sheet");
  async function addPlay(square: string, word: string) {
    await field(page, "Square").fill(square);
    await field(page, "Word").fill(word);
    await press(page, "Add the move");
  }
  await field(page, "Player 1").fill("Ann");
  await addPlay("8e", "word");
  await addPlay("a1", "ode");
  await page.getByText("The word must touch a tile already on the board.").waitFor();
  await page.getByLabel("Rack").fill("aeinost");
  await field(page, "Points").fill("5");
  await addPlay("h7", "ode");
  await page.getByText("Line 2: The play is recorded as 5, but scores 4.").waitFor();
  await field(page, "Tiles left: Ann").fill("q");
  await page.reload();
  await expect.poll(() => page.locator(".study-scores b").allTextContents()).toEqual(["6", "15"]);
  await expectUsable(page);

  await press(page, "Save as a record");
  await page.locator(".headline", { hasText: "Player 2 wins" }).waitFor();
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await press(page, "Menu");
  await press(page, "Study this position");
  await page.getByRole("button", { name: "Best plays" }).waitFor();
  await expectTiles(page).toBe("E8=W F8=O G8=R H8=D");
  expect(await page.getByLabel("Rack").inputValue()).toBe("AEINOST");
});

browserTest("a careless record opens, after its warnings by line", async () => {
  const visitor = await newVisitor((await startTestSite()).url, { ...PHONE, locale: "pl" });
  await visitor.open();
  const buffer = Buffer.from("#player1 a Ann\n#player2 b Bob\n>a: DEORSTU 8E WORD +16 16\n");
  await visitor.page.locator("input[type=file]").setInputFiles({ name: "game.gcg", mimeType: "text/plain", buffer });
  await visitor.page.getByText("Wiersz 3: Na stojaku brakuje W").waitFor();
  await expectUsable(visitor.page);
  await press(visitor.page, "Pokaż partię");
  await expectTiles(visitor.page).toBe("E8=W F8=O G8=R H8=D");
});
