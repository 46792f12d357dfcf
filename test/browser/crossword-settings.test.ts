import { expect } from "vitest";
import { TILE_SETS } from "../../src/games/crossword/tiles.ts";
import { buildGraph } from "../../src/words/build.ts";
import { packGraph } from "../../src/words/file.ts";
import { browserTest, expectAccessible, newVisitor, PHONE } from "../support/browser.ts";
import { startTestSite } from "../support/site.ts";

browserTest(
  "the form starts from the player's language, offers its imported lists, and names the one chosen",
  async () => {
    const site = await startTestSite();
    const wordList = { id: "pl-00", name: "Klub <b>" };
    const bytes = packGraph(buildGraph(["KOT", "LAS"], TILE_SETS.pl.alphabet));
    await site.context.store.wordLists.save({ ...wordList, language: "pl", words: 2, bytes });
    const visitor = await newVisitor(site.url, { ...PHONE, locale: "pl" });
    const { page } = visitor;
    await visitor.open("new/crossword");
    await page.getByRole("textbox").fill("Ola");
    await page.getByRole("radio", { name: "Klubowa" }).check();
    await page.locator("summary").tap();
    expect(await page.getByRole("radio", { name: "Polski" }).isChecked()).toBe(true);

    const lists = page.getByRole("combobox", { name: "Słownik" });
    await page.getByRole("radio", { name: "Włoski" }).check();
    await lists.waitFor({ state: "detached" });
    await page.getByRole("radio", { name: "Rodzinna" }).check();
    expect(await page.getByRole("radio", { name: "Włoski" }).isChecked()).toBe(true);
    await page.getByRole("radio", { name: "Polski" }).check();
    await lists.selectOption({ label: "Klub <b> (2 słowa)" });
    expect(await page.getByRole("radio", { name: "Rodzinna" }).isChecked()).toBe(true);
    await page.getByRole("radio", { name: "Klubowa" }).check();
    await page.getByRole("radio", { name: "Kolejka" }).check();
    await page.getByRole("button", { name: "Zasady" }).tap();
    await page.getByText("Przy tym stoliku obowiązuje słownik „Klub <b>”.").waitFor();
    await expectAccessible(page);
    await page.keyboard.press("Escape");

    await page.locator("button[type=submit]").tap();
    await page.waitForURL(/\/t\//);
    await page.getByText("Polskie litery · Klub <b>").first().waitFor();
    const { entries } = await visitor.view(new URL(page.url()).pathname.replace("/t/", ""));
    const settings = { language: "pl", judging: "challenge", challengePenalty: "turn", exchangeLimit: 3, wordList };
    expect(entries[0].event).toMatchObject({ setup: { settings } });
  },
);
