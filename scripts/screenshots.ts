/** Makes the README's pictures: each game in mid-play against the computer. Run it as `npm run screenshots`. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "playwright-core";
import * as v from "valibot";
import { createdSchema, type NewTable, tableViewSchema } from "../src/api/http.ts";
import { BOTS } from "../src/bots/registry.ts";
import { startSite } from "../src/cli/running-server.ts";
import { type BotLevel, GAME_IDS, type GameId } from "../src/games/game.ts";
import { GAMES } from "../src/games/registry.ts";
import { seededRandom } from "../src/lib/random.ts";
import { DEFAULT_CONNECTIONS_PER_ADDRESS, DEFAULT_RATE_LIMIT } from "../src/server/limits.ts";
import type { Command } from "../src/table/commands.ts";
import { foldTable } from "../src/table/evolve.ts";
import { builtInGraph } from "../src/words/built-in.ts";
import { launchChromium } from "../test/support/chromium.ts";

interface Scene {
  readonly settings: object;
  /** Of both players. In Crossword, `easy` keeps to everyday words. */
  readonly level: BotLevel;
  /** How many moves the pictured player makes. */
  readonly moves: number;
  readonly remark: string;
  readonly theme: "light" | "dark";
  /** What must be on the page before the picture is taken. */
  readonly ready: string;
}

const SCENES: Readonly<Record<GameId, Scene>> = {
  crossword: {
    settings: { language: "en" },
    level: "easy",
    moves: 10,
    remark: "Good luck!",
    theme: "light",
    ready: ".stage",
  },
  battleship: {
    settings: {},
    level: "strong",
    moves: 26,
    remark: "It must be here somewhere.",
    theme: "light",
    ready: ".stage",
  },
  gomoku: {
    settings: { swap: false },
    level: "easy",
    moves: 8,
    remark: "Mind the diagonals.",
    theme: "dark",
    ready: ".gomoku-overlay",
  },
};

const VIEWPORT = { width: 1280, height: 720 };
const CLOCK = { kind: "bank", seconds: 900, incrementSeconds: 0 } as const;
const POLL_INTERVAL = 50;
const SEED = 1;
const MY_SEAT = 0;

async function call(page: Page, path: string, data?: object): Promise<unknown> {
  const response = await page.request.fetch(`api/${path}`, { method: data ? "POST" : "GET", data });
  if (!response.ok()) throw new Error(await response.text());
  return response.json();
}

function send(page: Page, table: string, command: Command): Promise<unknown> {
  return call(page, `tables/${table}/commands`, { id: crypto.randomUUID(), command });
}

/** Plays my seat as a bot would, and stops on my turn. Gives false if the game ended first. */
async function play(page: Page, id: string, game: GameId): Promise<boolean> {
  const thinking = { random: seededRandom(SEED), budget: { effort: 1, deadline: Infinity }, words: builtInGraph("en") };
  for (let made = 0; ; ) {
    const { entries, status, waitingOn, turn = 0 } = v.parse(tableViewSchema, await call(page, `tables/${id}`));
    if (status === "finished") return false;
    if (!waitingOn.includes(MY_SEAT)) {
      await sleep(POLL_INTERVAL);
      continue;
    }
    if (made++ === SCENES[game].moves) return true;
    const state = foldTable(() => GAMES[game], entries).match?.state;
    await send(page, id, {
      type: "move",
      turn,
      action: BOTS[game].choose(state, MY_SEAT, SCENES[game].level, thinking),
    });
  }
}

async function reachMidGame(page: Page, game: GameId): Promise<string> {
  const { settings, level } = SCENES[game];
  const plan: NewTable = { game, name: "Ada", settings, clock: CLOCK, seats: 2, bots: [level], autoStart: true };
  const { id } = v.parse(createdSchema, await call(page, "tables", plan));
  return (await play(page, id, game)) ? id : reachMidGame(page, game);
}

async function photograph(browser: Browser, baseURL: string, game: GameId): Promise<void> {
  const { remark, theme, ready } = SCENES[game];
  const page = await browser.newPage({
    baseURL,
    viewport: VIEWPORT,
    locale: "en",
    colorScheme: theme,
    reducedMotion: "reduce",
  });
  await call(page, "session", {});
  const id = await reachMidGame(page, game);
  await send(page, id, { type: "say", text: remark });
  await page.goto(`t/${id}`);
  await page.locator(ready).first().waitFor();
  await page.waitForLoadState("networkidle");
  await page.screenshot({ path: `docs/screenshots/${game}.png` });
  await page.close();
}

const browser = await launchChromium();
const data = mkdtempSync(join(tmpdir(), "stolik-screenshots-"));
const site = await startSite(
  {
    port: 0,
    data,
    trustProxy: [],
    rateLimit: DEFAULT_RATE_LIMIT,
    connectionsPerAddress: DEFAULT_CONNECTIONS_PER_ADDRESS,
    botPace: 0,
    logLevel: "error",
  },
  { random: seededRandom(SEED) },
);
try {
  for (const game of GAME_IDS) await photograph(browser, site.localUrl, game);
} finally {
  await browser.close();
  await site.stop();
  rmSync(data, { recursive: true });
}
