import { randomUUID } from "node:crypto";
import axe from "axe-core";
import type { Browser, BrowserContext, Locator, Page } from "playwright-core";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { type Created, KEY_HEADER, type NewTable, type TableView } from "../../src/api/http.ts";
import type { Command } from "../../src/table/commands.ts";
import { CHROMIUM_MISSING, findChromium, launchChromium } from "./chromium.ts";

export const SCREENS = {
  smallPhone: { width: 360, height: 640 },
  phone: { width: 390, height: 664 },
  laptop: { width: 1366, height: 768 },
  desktop: { width: 1920, height: 1080 },
};

const NAMES = ["Ada", "Bruno", "Celina", "Dario"];

export interface Device {
  screen?: { width: number; height: number };
  touch?: boolean;
  locale?: string;
  theme?: "light" | "dark";
  /** Off unless asked for, so that nothing is measured in mid-flight. */
  motion?: boolean;
}

export const PHONE: Device = { screen: SCREENS.smallPhone, touch: true };

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

/** A test that needs Chromium. Without it the test is skipped by name, and under CI it fails. */
export function browserTest(name: string, body: () => Promise<void>) {
  test(name, async ({ skip }) => {
    if (!findChromium() && process.env.CI !== "true") {
      console.warn(`Skipped "${name}". ${CHROMIUM_MISSING}`);
      skip(CHROMIUM_MISSING);
    }
    await body();
  });
}

/** Someone with a browser of their own. Its API calls share the page's cookie. */
export class Visitor {
  readonly site: string;
  readonly context: BrowserContext;

  constructor(site: string, context: BrowserContext) {
    this.site = site;
    this.context = context;
  }

  get page(): Page {
    const [page] = this.context.pages();
    if (!page) throw new Error("This visitor has opened no page.");
    return page;
  }

  async open(path = "") {
    if (this.context.pages().length === 0) await this.context.newPage();
    await this.page.goto(new URL(path, this.site).href);
  }

  /** Leaves for an address of the site that runs no code, so that nothing reacts to what the test does next. */
  async closeApp() {
    await this.open("icon.svg");
  }

  async call(method: "GET" | "POST", path: string, data?: object, key?: string) {
    const headers = { origin: new URL(this.site).origin, ...(key && { [KEY_HEADER]: key }) };
    const response = await this.context.request.fetch(new URL(`api/${path}`, this.site).href, {
      method,
      data,
      headers,
    });
    if (!response.ok()) throw new Error(`${method} ${path}: ${await response.text()}`);
    return response.json();
  }

  async createTable(plan: NewTable): Promise<Created> {
    await this.call("POST", "session");
    return this.call("POST", "tables", plan);
  }

  async join({ id, keys }: Created, name: string, sit = true) {
    await this.call("POST", "session");
    await this.send(id, { type: "join", name, sit }, keys.invite);
  }

  view(table: string): Promise<TableView> {
    return this.call("GET", `tables/${table}`);
  }

  /** Over HTTP, behind the page's back. */
  async send(table: string, command: Command, key?: string) {
    await this.call("POST", `tables/${table}/commands`, { id: randomUUID(), command }, key);
  }

  async move(table: string, action: unknown) {
    const { turn = 0 } = await this.view(table);
    await this.send(table, { type: "move", turn, action });
  }
}

/** The test fails on any page error, any breach of the content security policy and any request to another host. */
export async function newVisitor(site: string, device: Device = {}) {
  const visitor = await pagelessVisitor(site, device);
  await visitor.context.newPage();
  return visitor;
}

/** A page costs a process, so one who only calls the API goes without. */
export async function pagelessVisitor(site: string, device: Device = {}) {
  browser ??= launchChromium();
  const context = await (await browser).newContext({
    viewport: device.screen ?? SCREENS.laptop,
    hasTouch: device.touch,
    isMobile: device.touch,
    locale: device.locale ?? "en-GB",
    timezoneId: "UTC",
    colorScheme: device.theme ?? "light",
    reducedMotion: device.motion ? "no-preference" : "reduce",
  });
  context.setDefaultTimeout(60_000);
  // The real one would register with the browser's maker.
  await context.addInitScript(`if (window.PushManager) {
    PushManager.prototype.subscribe = () => Promise.reject(new DOMException("No push service", "AbortError"));
  }`);
  const faults = watchForFaults(context, new URL(site).host);
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return new Visitor(site.endsWith("/") ? site : `${site}/`, context);
}

function watchForFaults(context: BrowserContext, ownHost: string) {
  const faults: string[] = [];
  function checkHost(address: string) {
    const { protocol, host } = new URL(address);
    if (/^(http|ws)/.test(protocol) && host !== ownHost) faults.push(`A request to ${address}`);
  }
  context.on("weberror", (fault) => faults.push(fault.error().stack ?? fault.error().message));
  context.on("console", (line) => /Content Security Policy/i.test(line.text()) && faults.push(line.text()));
  context.on("request", (request) => checkHost(request.url()));
  context.on("page", (page) => page.on("websocket", (socket) => checkHost(socket.url())));
  return faults;
}

/**
 * Starts a game with a visitor for each device, named from `NAMES` in the order of their seats, and opens their pages.
 * A `null` device is a player who opens no page and moves by `Visitor.move`. The plan's bots sit after the first seat.
 */
export async function startGame<const Devices extends readonly (Device | null)[]>(
  site: string,
  plan: Omit<NewTable, "name"> & { name?: string },
  devices: Devices,
) {
  const players = await Promise.all(devices.map((device) => pagelessVisitor(site, device ?? {})));
  const [host, ...guests] = players;
  if (!host) throw new Error("A game needs a player.");
  const seats = players.length + (plan.bots?.length ?? 0);
  const table = await host.createTable({ name: "Ada", seats, autoStart: true, ...plan });
  for (const [index, guest] of guests.entries()) await guest.join(table, NAMES[index + 1] ?? "");

  for (const player of players.filter((_, index) => devices[index])) {
    await player.open(`t/${table.id}`);
    await player.page.locator(".stage").waitFor();
  }
  return { ...table, players: players as { [Index in keyof Devices]: Visitor } };
}

/** Opens the link to watch. */
export async function spectate(site: string, { id, keys }: Created, device?: Device) {
  const spectator = await newVisitor(site, device);
  await spectator.open(`t/${id}#${keys.watch}`);
  await spectator.page.locator(".stage").waitFor();
  return spectator;
}

/** Runs axe on the page as it stands, in both themes. */
export async function expectAccessible(page: Page) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  for (const theme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme: theme });
    await page.locator(`html[data-theme=${theme}]`).waitFor();
    const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect(found, `in the ${theme} theme`).toEqual([]);
  }
}

/** Each of these is wholly in view, and the page has nowhere to scroll. */
export async function expectOnOneScreen(page: Page, parts: Locator[]) {
  const { width, height } = page.viewportSize() ?? SCREENS.laptop;
  const extent = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]";
  async function overhangOf(part: Locator) {
    const box = await boxOf(part);
    return Math.max(-box.x, -box.y, box.x + box.width - width, box.y + box.height - height);
  }
  // A page that has just been resized may take a few frames to fit itself.
  await expect.poll(() => page.evaluate(extent)).toEqual([width, height]);
  for (const part of parts) {
    await expect.poll(() => overhangOf(part), { message: `${part} hangs off the screen` }).toBeLessThan(1);
  }
}

export async function boxOf(part: Locator) {
  await part.waitFor();
  const box = await part.boundingBox();
  if (!box) throw new Error(`${part} is not shown.`);
  return box;
}

interface Point {
  x: number;
  y: number;
}

export function untilUnguarded(page: Page) {
  return page.locator("[data-guarded], .press-cover").first().waitFor({ state: "detached" });
}

/** Where to press. Like a locator's own click, it waits while the page guards against accidental presses. */
export async function centreOf(part: Locator): Promise<Point> {
  await part.waitFor();
  await untilUnguarded(part.page());
  const { x, y, width, height } = await boxOf(part);
  return { x: x + width / 2, y: y + height / 2 };
}

const DRAG_STEPS = 6;

export async function mouseDrag(page: Page, from: Point, to: Point) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: DRAG_STEPS });
  await page.mouse.up();
}

/** With real touch input, which scrolls a page that lets it. */
export async function touchDrag(page: Page, from: Point, to: Point) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  for (let step = 1; step <= DRAG_STEPS; step++) {
    const share = step / DRAG_STEPS;
    const point = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    await devTools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
  }
  await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await devTools.detach();
}

/** What the live region has said, oldest first. */
export function announcements(page: Page) {
  return page.locator("#announcer p").allTextContents();
}

/** As "title: body". It takes the page's own lock, since Chromium loses a notification that is listed too early. */
export function notifications(page: Page) {
  return page.evaluate<string[]>(`navigator.serviceWorker.ready
    .then((worker) => navigator.locks.request("stolik.notifications", () => worker.getNotifications()))
    .then((all) => all.map(({ title, body }) => title + ": " + body))`);
}

/** Resolves when the page shows the game as over. */
export function gameOver(page: Page) {
  return page.locator("[data-status=finished]").waitFor();
}
