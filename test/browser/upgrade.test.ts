import type { WebSocketRoute } from "playwright-core";
import { expect } from "vitest";
import { browserTest, newVisitor, startGame, type Visitor } from "../support/browser.ts";
import { startTestSite } from "../support/site.ts";
import { cell } from "./gomoku.testing.ts";
import { headline, NOUGHTS, say, sees } from "./tables.ts";

/** Lets a test speak for the server, and change the version of the page that it serves. */
async function standBetween({ context }: Visitor) {
  const sockets: WebSocketRoute[] = [];
  const server = { isNewer: false, isUpgradedOnEachLoad: false, takesSockets: true, loads: 0, checks: 0, sockets };
  await context.routeWebSocket(/socket/, async (socket) => {
    if (!server.takesSockets) return socket.close();
    socket.connectToServer();
    server.sockets.push(socket);
  });
  await context.route(/\/t\/\w+$|\/$|\/new\/\w+$/, async (route) => {
    if (route.request().isNavigationRequest()) {
      server.loads++;
      server.isNewer &&= server.isUpgradedOnEachLoad;
      return route.continue();
    }
    server.checks++;
    if (!server.isNewer) return route.continue();
    const response = await route.fetch();
    return route.fulfill({ response, body: (await response.text()).replace(/index-[\w-]+\.js/, "index-newer.js") });
  });
  return server;
}

async function atTable() {
  const site = await startTestSite();
  const { id, players } = await startGame(site.url, NOUGHTS, [null, null]);
  const [ada] = players;
  const server = await standBetween(ada);
  await ada.open(`t/${id}`);
  await headline(ada.page, "Your turn");
  return { site, id, ada, page: ada.page, server };
}

const UNKNOWN_EVENT = JSON.stringify({ type: "entries", entries: [{ seq: 99, at: 0, event: { type: "novelty" } }] });

browserTest("an unknown event is not hidden, and reloads the page only if there is a new version", async () => {
  const { page, server } = await atTable();
  const line = page.getByRole("textbox", { name: "Message" });
  await line.fill("half a thought");
  // The news goes as soon as the page is connected again.
  server.takesSockets = false;
  server.sockets.at(-1)?.send(UNKNOWN_EVENT);
  await sees(page, "does not understand the server");
  server.takesSockets = true;
  await expect.poll(() => server.checks).toBe(2);
  expect(server.loads).toBe(1);

  server.isNewer = true;
  await Promise.all([page.waitForEvent("load"), server.sockets.at(-1)?.send(JSON.stringify({ type: "novelty" }))]);
  expect(await line.inputValue()).toBe("half a thought");
  expect(server.loads).toBe(2);
});

browserTest(
  "a page that comes back to an upgraded server reloads with its unsent move, and not in a loop",
  async () => {
    const { site, page, server } = await atTable();
    const { logs } = site.context.store;
    const append = logs.append;
    logs.append = () => Promise.reject(new Error("The store is down."));
    await cell(page, "a1").click();
    await sees(page, "What you sent is kept");
    server.isNewer = true;
    server.isUpgradedOnEachLoad = true;
    await Promise.all([page.waitForEvent("load"), server.sockets.at(-1)?.close()]);
    logs.append = append;
    await headline(page, "Waiting for Bruno");

    const { checks } = server;
    await server.sockets.at(-1)?.close();
    await expect.poll(() => server.checks).toBeGreaterThan(checks);
    await say(page, "still here");
    await page.locator(".chat-log p", { hasText: "Ada still here" }).waitFor();
    expect(server.loads).toBe(2);
  },
);

browserTest("a page whose code an upgrade has taken away reloads", async () => {
  const visitor = await newVisitor((await startTestSite()).url);
  const server = await standBetween(visitor);
  await visitor.open();
  const link = visitor.page.getByRole("link", { name: "Play with friends" }).first();
  await link.waitFor();
  server.isNewer = true;
  await visitor.context.route(/new-table-page.*\.js$/, (route) =>
    server.isNewer ? route.fulfill({ status: 404 }) : route.continue(),
  );
  await link.click();
  await sees(visitor.page, "Open the table");
  expect(server.loads).toBe(2);
});

browserTest("a move and chat lines are kept, in order, for as long as the store is down", async () => {
  const { site, id, ada, page } = await atTable();
  const { logs } = site.context.store;
  const append = logs.append;
  let tries = 0;
  let mayComeBack = false;
  logs.append = (_kind, _table, entries) => {
    // The worst moment to come back: just after the first of them has failed again.
    if (entries[0]?.event.type === "game" && ++tries > 3 && mayComeBack) logs.append = append;
    return Promise.reject(new Error("The store is down."));
  };
  await cell(page, "a1").click();
  await say(page, "one");
  await say(page, "two");
  await sees(page, "Waiting to be sent: two");
  mayComeBack = true;
  await headline(page, "Waiting for Bruno");
  await page.getByText("What you sent is kept").waitFor({ state: "detached" });
  await page.locator(".chat-log p", { hasText: "Ada two" }).waitFor();
  const { entries } = await ada.view(id);
  const stored = entries.slice(-3).map(({ event }) => (event.type === "said" ? event.text : event.type));
  expect(stored).toEqual(["game", "one", "two"]);
});
