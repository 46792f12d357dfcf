import type { Locator } from "playwright-core";
import { expect } from "vitest";
import {
  boxOf,
  browserTest,
  expectAccessible,
  expectOnOneScreen,
  newVisitor,
  PHONE,
  SCREENS,
  startGame,
} from "../support/browser.ts";
import { LAN_HOST } from "../support/chromium.ts";
import { startTestSite } from "../support/site.ts";
import { button, sees } from "./tables.ts";

const HEAVIEST_PAGE = 90_000;

browserTest(
  "the page speaks the browser's language, heeds reduced motion, and remembers a language and a theme",
  async () => {
    const { url } = await startTestSite();
    const visitor = await newVisitor(url, { locale: "pl-PL" });
    const { page } = visitor;
    const root = page.locator("html");
    const background = () => page.evaluate("getComputedStyle(document.documentElement).backgroundColor");
    await visitor.open("new/crossword");
    await sees(page, "Polskie litery");
    expect(await root.getAttribute("lang")).toBe("pl");
    await button(page, "Załóż stolik").click();
    await sees(page, "Podaj imię lub pseudonim.");

    const lightBackground = await background();
    await button(page, "Preferencje").click();
    await page.getByRole("dialog").getByLabel("Italiano").waitFor();
    await expectAccessible(page);
    const entrance = () => page.evaluate("getComputedStyle(document.querySelector('dialog')).animationDuration");
    expect(await entrance()).toBe("0s");
    await page.emulateMedia({ reducedMotion: "no-preference" });
    expect(await entrance()).not.toBe("0s");
    await page.getByRole("dialog").getByLabel("Italiano").check();
    await page.getByLabel("Scuro").check();
    await visitor.open();
    await sees(page, "Prendi una sedia.");
    expect(await root.getAttribute("lang")).toBe("it");
    expect(await background()).not.toBe(lightBackground);
  },
);

browserTest(
  "four long names, their clocks and the board fit every screen, and the result leaves room for the chat",
  async () => {
    const { url } = await startTestSite();
    const plan = { game: "crossword", name: "W".repeat(24), clock: { kind: "bank", seconds: 5400 } } as const;
    const { id, players } = await startGame(url, plan, [PHONE, null, null, null]);
    const { page } = players[0];
    for (const screen of [...Object.values(SCREENS), { width: 740, height: 360 }]) {
      await page.setViewportSize(screen);
      await page.locator(screen.width > 900 ? ".match.wide" : ".match.compact").waitFor();
      const clocks = await page.getByRole("timer").all();
      expect(clocks).toHaveLength(4);
      await expectOnOneScreen(page, [
        page.locator(".stage"),
        button(page, "Rules"),
        button(page, "Next move"),
        ...clocks,
      ]);
    }
    await button(page, "Rules").tap();
    await page.getByRole("dialog", { name: "Rules" }).waitFor();
    await expectAccessible(page);
    await page.keyboard.press("Escape");

    await page.setViewportSize(SCREENS.laptop);
    for (const player of players) await player.move(id, { type: "pass" });
    for (const player of players.slice(1)) await player.send(id, { type: "resign" });
    await page.locator(".result").getByText("Bruno resigns. Celina resigns. Dario resigns.").waitFor();
    await expectOnOneScreen(page, [button(page, "Rematch"), page.getByRole("textbox", { name: "Message" })]);
    const [list, latest] = [page.locator(".moves"), page.locator(".move").last()];
    const bottomOf = (part: Locator) => boxOf(part).then(({ y, height }) => y + height);
    await expect.poll(async () => (await bottomOf(latest)) - (await bottomOf(list))).toBeLessThan(1);
  },
);

browserTest("the page can be installed", async () => {
  const { url } = await startTestSite();
  const visitor = await newVisitor(url);
  await visitor.open("new/gomoku");
  const devTools = await visitor.page.context().newCDPSession(visitor.page);
  const { errors, url: address, data = "" } = await devTools.send("Page.getAppManifest");
  const manifest = JSON.parse(data);
  expect(errors).toEqual([]);
  expect(manifest.display).toBe("standalone");
  expect(new URL(manifest.start_url, address).href).toBe(url);
  for (const { src, type } of manifest.icons) {
    expect((await fetch(new URL(src, address))).headers.get("content-type")).toContain(type);
  }
});

const WEIGHED = [
  { title: "the home page", ready: ".game-cards" },
  { title: "a Crossword table", plan: { game: "crossword" }, ready: ".stage" },
  { title: "placing straight ships", plan: { game: "battleship" }, ready: ".battleship-placing" },
  {
    title: "placing bent ships",
    plan: { game: "battleship", settings: { fleet: "bent" } },
    ready: ".battleship-placing",
  },
] as const;

for (const { title, plan, ready } of WEIGHED) {
  browserTest(`${title} loads under 90 KB, cached from then on`, async () => {
    const { url } = await startTestSite();
    // The heaviest case: Polish needs a second font file, and plain HTTP gets gzip instead of Brotli.
    const visitor = await newVisitor(url.replace("127.0.0.1", LAN_HOST), { locale: "pl-PL" });
    const { page } = visitor;
    const table = plan && (await startGame(url, plan, [null, null]));
    if (table) {
      const cookies = await table.players[0].context.cookies();
      await visitor.context.addCookies(cookies.map((cookie) => ({ ...cookie, domain: LAN_HOST })));
    }
    await visitor.open(table ? `t/${table.id}` : "");
    await page.locator(ready).waitFor();
    await page.evaluate("document.fonts.load('600 1em Fraunces', 'aż').then(() => {})");
    await page.waitForLoadState("networkidle");

    const files = await page.evaluate<{ name: string; encodedBodySize: number }[]>(
      "performance.getEntries().filter((entry) => 'encodedBodySize' in entry).map((entry) => entry.toJSON())",
    );
    const weight = files.reduce((total, file) => total + file.encodedBodySize, 0);
    console.info(`${title}: ${weight} bytes in ${files.length} files`);
    expect(weight).toBeLessThan(HEAVIEST_PAGE);

    const fetched = files.map(({ name }) => name).join(" ");
    expect(fetched).not.toMatch(/\/(en|it)-[\w-]{8}\.js/);
    expect(fetched).not.toMatch(table ? /home-page|new-table-page|dialog/ : /table-page|dialog/);

    const scripts = files.filter(({ name }) => name.endsWith(".js"));
    expect(scripts).not.toEqual([]);
    for (const { name } of scripts) {
      const { headers } = await fetch(name.replace(LAN_HOST, "127.0.0.1"), { headers: { "accept-encoding": "br" } });
      expect([headers.get("content-encoding"), headers.get("cache-control")]).toEqual([
        "br",
        expect.stringContaining("immutable"),
      ]);
    }
  });
}
