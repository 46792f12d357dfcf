import { expect } from "vitest";
import { ALERT_DELAY } from "../../src/live/alerts/next-step.ts";
import { Person } from "./client.ts";
import { startPushService } from "./push-service.ts";
import { ManualClock, startTestSite } from "./site.ts";

export const place = (cell: number) => ({ type: "place", cell });

/** A node that sweeps for alerts only when the test says so. */
export async function startNode(options: object, clock: ManualClock) {
  const site = await startTestSite(options, { clock });
  const { alerts, store } = site.context;
  if (store.presence) {
    // To the other node, a jump of the clock would be this one's death, and the end of its looks.
    const renewLease = store.presence.renewLease.bind(store.presence, clock.now());
    store.presence.renewLease = () => renewLease();
  }
  const sweep = alerts.sweep.bind(alerts);
  alerts.sweep = async () => {};
  return { ...site, sweep, deliver: () => sweep().then(() => alerts.delivered()) };
}

/** Ola and Jan, who has subscribed. A database gets two nodes. */
export async function arrange({ databaseUrl = undefined, preferences = {} } = {}) {
  const service = await startPushService();
  const clock = new ManualClock();
  const options = { pushHosts: service.pushHosts, databaseUrl };
  const nodes = await Promise.all(Array.from({ length: databaseUrl ? 2 : 1 }, () => startNode(options, clock)));
  const [site] = nodes;
  const [ola, jan] = await Promise.all([Person.arrive(site.url), Person.arrive(site.url)]);

  async function subscribe(person: Person, more = {}, inbox = service.newInbox()) {
    expect((await person.request("POST", "api/push", { ...inbox.subscription, ...more })).body).toEqual({});
    return inbox;
  }
  async function pass(time = ALERT_DELAY) {
    clock.advance(time);
    await Promise.all(nodes.map((node) => node.deliver()));
  }
  return { service, clock, options, nodes, site, ola, jan, subscribe, pass, inbox: await subscribe(jan, preferences) };
}
