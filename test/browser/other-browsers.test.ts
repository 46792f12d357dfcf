import { expect, test, vi } from "vitest";
import type { NewTable } from "../../src/api/http.ts";
import { TILE_SETS } from "../../src/games/crossword/tiles.ts";
import { browserTest, newVisitor } from "../support/browser.ts";
import { dealing } from "../support/dealing.ts";
import { type OtherBrowser, startFirefox, startWebKit } from "../support/other-browsers.ts";
import { findProgram, requireProgram } from "../support/programs.ts";
import { startTestSite } from "../support/site.ts";

const PATIENCE = { timeout: 45_000, interval: 100 };

/** Plays as a person would: by looking for what is on the page, and clicking on it. */
function playerIn(browser: OtherBrowser, site: string) {
  const find = (selector: string, text = "") =>
    `[...document.querySelectorAll(${JSON.stringify(selector)})].find((one) => one.textContent.includes(${JSON.stringify(text)}))`;

  function sees(selector: string, text?: string) {
    return vi.waitFor(
      async () => expect(await browser.evaluate(`Boolean(${find(selector, text)})`), selector).toBe(true),
      PATIENCE,
    );
  }

  async function click(selector: string, text?: string) {
    const centre = `((part) => {
      if (!part || part.closest(":disabled, [aria-disabled=true]")) return null;
      const { left, top, width, height } = part.getBoundingClientRect();
      const point = { x: left + width / 2, y: top + height / 2 };
      return part.contains(document.elementFromPoint(point.x, point.y)) ? point : null;
    })(${find(selector, text)})`;
    const point = await vi.waitFor(async () => {
      const found = await browser.evaluate(centre);
      expect(found, `${selector} can be clicked`).not.toBeNull();
      return found as { x: number; y: number };
    }, PATIENCE);
    await browser.click(point);
  }

  async function sitDown(plan: Pick<NewTable, "game" | "settings">) {
    const post = (path: string, body: object) =>
      browser.evaluate(`fetch("api/${path}", {
        method: "POST", headers: { "content-type": "application/json" }, body: ${JSON.stringify(JSON.stringify(body))},
      }).then((response) => response.json())`);
    await post("session", {});
    const table = await post("tables", { ...plan, name: "Ada", seats: 2, bots: ["easy"], autoStart: true });
    await browser.open(`${site}t/${(table as { id: string }).id}`);
  }
  return { sees, click, sitDown };
}

const BROWSERS = [
  {
    name: "WebKit",
    start: startWebKit,
    programs: ["WebKitWebDriver", "xvfb-run"],
    from: "webkit2gtk-driver xvfb xauth",
  },
  { name: "Firefox", start: startFirefox, programs: ["firefox-esr"], from: "firefox-esr" },
];

for (const { name, start, programs, from } of BROWSERS) {
  const isInstalled = programs.every((program) =>
    requireProgram(findProgram(program), program, `sudo apt-get install ${from}`),
  );

  test.runIf(isInstalled)(`${name} plays a few moves of each game`, { timeout: 240_000 }, async () => {
    const { url } = await startTestSite({}, { random: dealing("CATSQZE", TILE_SETS.en.tiles) });
    const browser = await start();
    const { sees, click, sitDown } = playerIn(browser, url);
    await browser.open(url);
    await sees(".game-card", "Crossword");

    await sitDown({ game: "crossword", settings: { language: "en" } });
    await click("#crossword-H8");
    for (const tile of "CAT") await click(`[data-tile=${tile}]`);
    await click(".play", "10");
    await sees("#crossword-J8 .settled, #crossword-J8 .last", "T");
    await click(".tool", "Pass");
    await click("dialog .primary");
    await sees(".player-score", "10");
    await vi.waitFor(
      async () =>
        expect(await browser.evaluate("document.querySelector('#announcer').textContent")).toContain("Ada passes."),
      PATIENCE,
    );

    await sitDown({ game: "battleship", settings: {} });
    await click(".battleship-tools .primary");
    await sees(".battleship-report", "a square");
    for (const square of ["A1", "F6"]) {
      await sees(".headline.mine", "Your turn");
      await click(`[data-place=right] [aria-label="${square}, not fired at"]`);
      await sees("#announcer", `You fire at ${square}`);
    }

    await sitDown({ game: "gomoku", settings: { side: 4, row: 4, swap: false } });
    for (const stones of [1, 2]) {
      await click("[data-playable=true] td[aria-label*=free]");
      await vi.waitFor(async () => {
        const said = String(await browser.evaluate("document.querySelector('#announcer').textContent"));
        expect(said.match(/Ada plays/g)).toHaveLength(stones);
      }, PATIENCE);
    }
  });
}

browserTest("a browser that is too old gets one sentence in its language, and nothing else", async () => {
  const { url } = await startTestSite();
  const sentences = {
    "pl-PL": "Ta przeglądarka jest za stara",
    "it-IT": "troppo vecchio",
    "de-DE": "This browser is too old",
  };
  for (const [locale, sentence] of Object.entries(sentences)) {
    const visitor = await newVisitor(url, { locale });
    await visitor.context.addInitScript("delete Array.prototype.toSorted");
    await visitor.open();
    await visitor.page.waitForLoadState("networkidle");
    expect(await visitor.page.locator("body").innerText()).toMatch(
      new RegExp(`^[^.]*${sentence}[^.]*Safari 16[^.]*\\.$`),
    );
  }
});
