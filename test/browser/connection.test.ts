import type { WebSocketRoute } from "playwright-core";
import { expect } from "vitest";
import { boxOf, browserTest, PHONE, startGame, type Visitor } from "../support/browser.ts";
import { startServer } from "../support/server.ts";
import { startTestSite } from "../support/site.ts";
import { cell } from "./gomoku.testing.ts";
import { headline, NOUGHTS, place, say, sees } from "./tables.ts";

const LOST = "Connection lost.";

/** Stands between a page and the server, so that a test can stall or cut the socket. */
async function tapWire({ context }: Visitor) {
  const wire = { carriesUp: true, carriesDown: true, sockets: [] as WebSocketRoute[], welcomes: 0 };
  await context.routeWebSocket(/socket/, (socket) => {
    const server = socket.connectToServer();
    wire.sockets.push(socket);
    socket.onMessage((message) => wire.carriesUp && server.send(message));
    server.onMessage((message) => {
      if (!wire.carriesDown) return;
      socket.send(message);
      if (String(message).includes('"welcome"')) wire.welcomes++;
    });
  });
  return wire;
}

async function linesSaid(visitor: Visitor, table: string) {
  const { entries } = await visitor.view(table);
  return entries.flatMap(({ event }) => (event.type === "said" ? event.text : []));
}

browserTest("a silent socket is noticed within 10 s, and nothing is missed, lost or said twice", async () => {
  const { url } = await startTestSite();
  const { id, players } = await startGame(url, NOUGHTS, [null, null]);
  const [ada, bruno] = players;
  await bruno.context.clock.install();
  const wire = await tapWire(bruno);
  await bruno.open(`t/${id}`);
  const { page } = bruno;
  await headline(page, "Waiting for Ada");

  // From here the page's time moves only when told to.
  await page.clock.pauseAt((await page.evaluate<number>("Date.now()")) + 60_000);
  // That jump may have outrun a ping.
  await page.evaluate("dispatchEvent(new Event('online'))");
  await page.getByText(LOST).waitFor({ state: "detached" });
  wire.carriesDown = false;
  await say(page, "stored but not acknowledged");
  await expect.poll(() => linesSaid(ada, id)).toHaveLength(1);
  wire.carriesUp = false;
  await say(page, "never arrived");
  await ada.move(id, place(4));
  await page.clock.runFor(10_000);
  await sees(page, LOST);
  await sees(page, "Waiting to be sent: never arrived");

  wire.carriesUp = wire.carriesDown = true;
  await page.clock.runFor(10_000);
  await page.clock.resume();
  await headline(page, "Your turn");
  await page.locator(".chat-log p", { hasText: "Bruno never arrived" }).waitFor();
  await page.getByText(LOST).waitFor({ state: "detached" });
  expect(await linesSaid(ada, id)).toEqual(["stored but not acknowledged", "never arrived"]);
  expect(await page.locator(".move").count()).toBe(1);
});

browserTest(
  "a page outlives a killed server, unsent work outlives its page, and a second tab keeps its player connected",
  async () => {
    const server = await startServer();
    const { id, players } = await startGame(server.url, NOUGHTS, [{}, {}]);
    const [ada, bruno] = players;
    await ada.move(id, place(4));
    await headline(bruno.page, "Your turn");
    await server.stop("SIGKILL");
    await sees(bruno.page, LOST);
    await say(bruno.page, "still there?");
    await cell(bruno.page, "a1").click();
    await bruno.page.goto("about:blank");
    await server.startAgain();
    await bruno.open(`t/${id}`);
    await sees(ada.page, "still there?");
    await cell(ada.page, "a1").and(ada.page.getByLabel("Bruno")).waitFor();
    await ada.move(id, place(8));
    await headline(bruno.page, "Your turn");
    const { person } = await bruno.call("GET", "me");
    await expect.poll(() => bruno.page.evaluate(`localStorage.getItem("stolik./:${person}:outbox")`)).toBe("[]");

    const secondTab = await bruno.page.context().newPage();
    await secondTab.goto(bruno.page.url());
    await headline(secondTab, "Your turn");
    await bruno.page.close();
    await say(secondTab, "from the other tab");
    await sees(ada.page, "from the other tab");
    const presence = ada.page.locator(".player", { hasText: "Bruno" }).locator(".presence");
    await expect.poll(() => presence.getAttribute("aria-label")).toBe("connected");
    await secondTab.close();
    await expect.poll(() => presence.getAttribute("aria-label")).toBe("not connected");
  },
);

browserTest(
  "a client whose system time is 5 minutes out shows the server's clock through 10 reconnections",
  async () => {
    const { url } = await startServer();
    const { id, players } = await startGame(url, { ...NOUGHTS, clock: { kind: "bank", seconds: 900 } }, [null, null]);
    const [ada] = players;
    await ada.context.clock.install({ time: Date.now() + 300_000 });
    const wire = await tapWire(ada);
    await ada.open(`t/${id}`);
    const { page } = ada;

    async function secondsOut() {
      const [minutes = 0, seconds = 0] = (await page.getByLabel("Clock: Ada").innerText()).split(":").map(Number);
      const { now, entries } = await ada.view(id);
      const start = entries.find(({ event }) => event.type === "started")?.at ?? 0;
      return Math.abs(minutes * 60 + seconds - (900 - (now - start) / 1000));
    }

    await expect.poll(secondsOut).toBeLessThanOrEqual(1);
    for (let cuts = 1; cuts <= 10; cuts++) {
      const { welcomes } = wire;
      await wire.sockets.at(-1)?.close();
      await expect
        .poll(async () => {
          await page.evaluate("dispatchEvent(new Event('online'))");
          return wire.welcomes;
        })
        .toBeGreaterThan(welcomes);
      await expect.poll(secondsOut).toBeLessThanOrEqual(1);
    }
  },
);

browserTest("on a phone, the news of a lost connection covers neither the header nor the board", async () => {
  const site = await startTestSite();
  const { players } = await startGame(site.url, NOUGHTS, [PHONE, null]);
  const { page } = players[0];
  const stage = await boxOf(page.locator(".stage"));
  await site.stop();
  expect((await boxOf(page.getByText(LOST))).y).toBeGreaterThanOrEqual(stage.y + stage.height);
});
