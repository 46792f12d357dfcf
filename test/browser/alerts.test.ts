import type { Page } from "playwright-core";
import { describe, expect } from "vitest";
import { SECOND } from "../../src/lib/duration.ts";
import { range } from "../../src/lib/list.ts";
import {
  browserTest,
  expectAccessible,
  newVisitor,
  notifications,
  PHONE,
  pagelessVisitor,
  startGame,
  type Visitor,
} from "../support/browser.ts";
import { hasOpenssl, type Inbox, startPushService } from "../support/push-service.ts";
import { startTestSite } from "../support/site.ts";
import { button, chooseFromMenu, dialogButton, headline, NOUGHTS, place, sees } from "./tables.ts";

const SLOW = { ...NOUGHTS, clock: { kind: "perMove", seconds: 86_400 } } as const;

/** Stands in for the browser's own push service, and notes what the page asks of the device. */
async function subscribeTo({ subscription }: Inbox, { context }: Visitor) {
  await context.grantPermissions(["notifications"]);
  await context.addInitScript(`
    const subscription = { endpoint: "${subscription.endpoint}", options: {}, toJSON: () => (${JSON.stringify(subscription)}) };
    PushManager.prototype.subscribe = PushManager.prototype.getSubscription = async () => subscription;
    window.timesAsked = 0;
    Notification.requestPermission = async () => (timesAsked++, Notification.permission);
    navigator.setAppBadge = async (count) => (window.badge = count);
  `);
}

/** Gives the function that hands a push to the real service worker. */
async function pushesTo(page: Page) {
  const devTools = await page.context().newCDPSession(page);
  const registered = new Promise<string>((resolve) =>
    devTools.on(
      "ServiceWorker.workerRegistrationUpdated",
      ({ registrations: [first] }) => first && resolve(first.registrationId),
    ),
  );
  await devTools.send("ServiceWorker.enable");
  const target = { origin: new URL(page.url()).origin, registrationId: await registered };
  return (data: string) => devTools.send("ServiceWorker.deliverPushMessage", { ...target, data });
}

describe.runIf(hasOpenssl)("with a push service", () => {
  browserTest("alerts are offered after a move, spare a page in view, and reach the service worker", async () => {
    const service = await startPushService();
    const inbox = service.newInbox();
    const { url, clock, context } = await startTestSite({ pushHosts: service.pushHosts });
    const { id, players } = await startGame(url, SLOW, [PHONE, null]);
    const [ada, bruno] = players;
    const { page } = ada;
    const { person } = await ada.call("GET", "me");
    const subscriptions = () => context.store.subscriptions.of(person);
    await subscribeTo(inbox, ada);
    await page.reload();
    await ada.move(id, place(0));
    await button(page, "Turn on alerts").waitFor();
    await expectAccessible(page);
    expect(await page.evaluate("timesAsked")).toBe(0);
    await button(page, "Turn on alerts").tap();
    await dialogButton(page, "Turn on alerts").tap();
    await expect.poll(subscriptions).toMatchObject([{ language: "en", off: [] }]);

    const look = async () => (await context.alerts.looks.byPerson()).get(person)?.at(-1);
    await bruno.move(id, place(4));
    await expect.poll(() => page.evaluate("window.badge")).toBe(1);
    clock.advance(3 * SECOND);
    await page.evaluate("dispatchEvent(new Event('focus'))");
    await expect.poll(look).toMatchObject({ at: clock.now(), hasEnded: false });
    await context.alerts.sweep();
    await context.alerts.delivered();
    expect(inbox.take()).toEqual([]);

    await ada.move(id, place(1));
    await expect.poll(() => page.evaluate("window.badge")).toBe(0);
    // Headless pages always believe that they are in front.
    await page.evaluate("document.hasFocus = () => false; dispatchEvent(new Event('blur'))");
    await expect.poll(look).toMatchObject({ hasEnded: true });
    await bruno.move(id, place(2));
    await headline(page, "Your turn");
    clock.advance(3 * SECOND);
    await expect.poll(() => inbox.pushes.length).toBe(1);
    expect(await notifications(page), "the tab adds none of its own").toEqual([]);

    const [worker] = page.context().serviceWorkers();
    await worker.evaluate("navigator.setAppBadge = async (count) => (self.badge = count)");
    const deliver = await pushesTo(page);
    const [{ message }] = inbox.pushes;
    await deliver(JSON.stringify(message));
    await expect.poll(() => worker.evaluate("self.badge")).toBe(1);
    expect(await notifications(page)).toEqual(["Your turn: GoMoku3D · Bruno"]);
    await deliver(JSON.stringify({ ...message, id: "next", title: "Hurry", waiting: 2 }));
    await expect.poll(() => worker.evaluate("self.badge")).toBe(2);
    expect(await notifications(page)).toEqual(["Hurry: GoMoku3D · Bruno"]);
    await page.evaluate("document.hasFocus = () => true; dispatchEvent(new Event('focus'))");
    await expect.poll(() => notifications(page)).toEqual([]);

    await chooseFromMenu(page, "Preferences");
    await page.getByLabel("A game ends").uncheck();
    await expectAccessible(page);
    await page.getByRole("dialog").getByLabel("Polski").check();
    await expect.poll(subscriptions).toMatchObject([{ language: "pl", off: ["end"] }]);
    await page.getByLabel("Powiadamiaj mnie").uncheck();
    await expect.poll(subscriptions).toEqual([]);

    await deliver("not a message");
    await expect.poll(() => notifications(page)).toEqual(["Stolik: "]);
  });

  browserTest(
    "a press on an alert opens its table as its person, in a browser that has passed to another",
    async () => {
      const service = await startPushService();
      const inbox = service.newInbox();
      const { url, clock, context } = await startTestSite({ pushHosts: service.pushHosts });
      const { id, players } = await startGame(url, NOUGHTS, [null, {}]);
      const [ada, bruno] = players;
      const { page } = bruno;
      await subscribeTo(inbox, bruno);
      // As 0.1.0 left it, for someone who had asked for notifications.
      await bruno.closeApp();
      await page.evaluate("localStorage.clear(); localStorage.setItem('stolik.notify', 'true')");
      await bruno.open();
      await expect.poll(() => context.store.subscriptions.exist()).toBe(true);

      await bruno.closeApp();
      await bruno.call("POST", "session/switch", {});
      await bruno.open(`t/${id}`);
      await ada.move(id, place(0));
      clock.advance(10 * SECOND);
      await expect.poll(() => inbox.pushes.length).toBe(1);
      const [worker] = page.context().serviceWorkers();
      await worker.evaluate("navigator.setAppBadge = async (count) => (self.badge = count)");
      await (await pushesTo(page))(JSON.stringify(inbox.pushes[0].message));
      await expect.poll(() => worker.evaluate("self.badge")).toBe(1);
      // No tool can press a notification, and only a real press may wait.
      await worker.evaluate(`registration.getNotifications().then(([notification]) => {
        dispatchEvent(Object.assign(new NotificationEvent("notificationclick", { notification }), { waitUntil() {} }));
      })`);
      await headline(page, "Your turn");
    },
  );
});

browserTest("a turn that comes with its table is notified, and no push is lost to a tab that tidies up", async () => {
  const { url } = await startTestSite();
  const { id, players } = await startGame(url, NOUGHTS, [null, null]);
  const [ada] = players;
  await ada.context.grantPermissions(["notifications"]);
  await ada.context.addInitScript("document.hasFocus = () => false");
  await ada.closeApp();
  await ada.page.evaluate("localStorage.setItem('stolik.notify', 'true')");
  await ada.open(`t/${id}`);
  const { page } = ada;
  await expect.poll(() => notifications(page)).toEqual(["Your turn: GoMoku3D · Ada, Bruno"]);

  const deliver = await pushesTo(page);
  await page.evaluate("document.hasFocus = () => true");
  const titles = range(10).map((number) => `Game ${number}`);
  for (const [path, title] of titles.entries()) {
    await deliver(JSON.stringify({ id: title, title, body: "Bruno", path: `t/${path}` }));
    await page.evaluate("dispatchEvent(new Event('focus'))");
  }
  await expect.poll(async () => (await notifications(page)).sort()).toEqual(titles.map((title) => `${title}: Bruno`));
});

browserTest("the home page follows a game by itself, and so does an installed app's badge", async () => {
  const { url } = await startTestSite();
  const { id, players } = await startGame(url, NOUGHTS, [null, null]);
  const [ada, bruno] = players;
  await bruno.context.addInitScript(`
    const match = matchMedia;
    window.matchMedia = (query) => match(query.includes("standalone") ? "all" : query);
    navigator.setAppBadge = async (count) => (window.badge = count);
    window.setInterval = () => 0;
  `);
  await bruno.open();
  const { page } = bruno;
  await expect.poll(() => page.evaluate("window.badge")).toBe(0);
  await ada.move(id, place(0));
  await expect.poll(() => page.title()).toBe("● Your turn · Stolik");
  await expect.poll(() => page.evaluate("window.badge")).toBe(1);
  await bruno.move(id, place(1));
  await expect.poll(() => page.evaluate("window.badge")).toBe(0);
});

browserTest("an iPhone is told to add the page to its home screen, and the offer can be declined", async () => {
  const { url } = await startTestSite();
  const [ada, bruno] = await Promise.all([newVisitor(url, PHONE), pagelessVisitor(url)]);
  await bruno.join(await ada.createTable({ ...NOUGHTS, name: "Ada" }), "Bruno");
  await ada.context.addInitScript(`
    delete window.Notification;
    Object.defineProperty(navigator, "userAgent", { value: "Mozilla/5.0 (iPhone)" });
  `);
  await ada.open();
  const { page } = ada;
  await button(page, "Turn on alerts").tap();
  await sees(page, "Add to Home Screen");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await button(page, "No, thanks").tap();
  await page.locator(".alerts-offer").waitFor({ state: "detached" });
  await button(page, "Preferences").tap();
  await sees(page, "Add to Home Screen");
  expect(await page.getByLabel("Notify me").isDisabled()).toBe(true);
});
