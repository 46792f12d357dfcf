import { text } from "node:stream/consumers";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { browserTest, expectAccessible, newVisitor, PHONE, SCREENS } from "../support/browser.ts";
import { startTestSite } from "../support/site.ts";
import { expectStatus, expectTiles } from "./crossword.testing.ts";

const RECORD = `#tile-distribution english
#player1 Ann Ann Lee
#player2 Bob Bob Roy
>Ann: AEINRST 8H AT +4 4
>Bob: ?AEFIIX H7 F.X +13 13
>Ann: EINQRSZ (EINQRSZ) -25 -21
>Bob: ?AEIIOO (?AEIIOO) -6 7
`;

function openRecord(page: Page, record: string) {
  const file = { name: "game.gcg", mimeType: "text/plain", buffer: Buffer.from(record) };
  return page.locator("input[type=file]").setInputFiles(file);
}

browserTest("a record is stepped through with its racks, and its review shows better plays on the board", async () => {
  const visitor = await newVisitor((await startTestSite()).url);
  const { page } = visitor;
  await visitor.open();
  await openRecord(page, RECORD);
  await page.locator(".crossword").waitFor();
  await page.keyboard.press("End");
  await expect
    .poll(() => page.locator(".crossword-ending td").allTextContents())
    .toEqual(["13", "−6 ?AEIIOO", "7", "4", "−25 EINQRSZ", "−21"]);

  await page.keyboard.press("ArrowLeft");
  await expectTiles(page).toBe("H8=A I8=T");
  await expectStatus(page).toBe("Ann Lee plays AT at 8H for 4 points.");
  await page.getByRole("img", { name: "Bob Roy’s tiles: blank, A, E, F, I, I, X" }).waitFor();

  await page.getByRole("button", { name: "Menu" }).click();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download as GCG" }).click();
  expect(await text(await (await download).createReadStream())).toMatch(/^>\w+: \S+ H7 F\.X \+13 13$/m);

  await page.getByRole("button", { name: "Review" }).click();
  await page.locator(".review").waitFor();
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await expectTiles(page, "suggested").toMatch(/^([A-O]\d+=[AEINRST] ?){7}$/);
  await page.getByText(/Best was \w+ [AEINRST]{7} \(\d+ points\)/).waitFor();
  await expectAccessible(page);
  await page.locator(".crossword-candidates .made button").click();
  await expectTiles(page).toBe("H8=A I8=T");

  await page.setViewportSize(SCREENS.smallPhone);
  await page.locator(".match.compact").waitFor();
  const choices = page.locator(".crossword-candidates b");
  const cutOff = await choices.evaluateAll((all) => all.map((choice) => choice.scrollWidth - choice.clientWidth));
  expect(new Set(cutOff)).toEqual(new Set([0]));
});

browserTest("a bad record is refused with its line and its cause, in the page's language", async () => {
  const visitor = await newVisitor((await startTestSite()).url, { ...PHONE, locale: "it" });
  await visitor.open();
  await openRecord(visitor.page, RECORD.replace("H7 F.X", "A1 FAX"));
  await visitor.page.getByText("Riga 5: La parola deve toccare una tessera già sul tabellone.").waitFor();
  await openRecord(visitor.page, RECORD.replace("H7 F.X", "H7 F.Ê"));
  await visitor.page.getByText(/Riga 5: La lettera «Ê» .* salvalo in UTF-8\./).waitFor();
});
