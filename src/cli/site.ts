import { randomInt } from "node:crypto";
import type { Logger } from "pino";
import { BotPool } from "../bots/pool.ts";
import { AddressWatch } from "../classic/address-watch.ts";
import { PortLeases, RENEWAL_INTERVAL } from "../classic/port-leases.ts";
import type { Random } from "../games/random.ts";
import { RecentAddresses } from "../host/addresses.ts";
import { type Clock, HEARTBEAT_INTERVAL, SiteClock } from "../host/clock.ts";
import { Host } from "../host/host.ts";
import { PATROL_INTERVAL } from "../host/live-tables.ts";
import { Reviewer } from "../host/reviewer.ts";
import { every } from "../host/routine.ts";
import type { Services } from "../host/services.ts";
import { WordLibrary } from "../host/word-library.ts";
import { type App, createApp } from "../server/app.ts";
import { basePathOf, type Context } from "../server/context.ts";
import { Rations } from "../server/limits.ts";
import { PULSE_INTERVAL } from "../server/sockets.ts";
import { lockFolder } from "../store/folder.ts";
import { openStore, type Store } from "../store/store.ts";
import { HOUR } from "../table/duration.ts";
import { listenFailure, listeningAddress, localHostname, sharedHostnames } from "./addresses.ts";
import { createLog } from "./log.ts";
import type { ServeOptions } from "./serve-options.ts";
import { locationOf } from "./store-options.ts";

/** A running server. */
export interface Site {
  readonly context: Context;
  readonly app: App;
  /** Where the operator has named classic ports. */
  readonly ports: PortLeases | undefined;
  /** For a browser on this computer. */
  readonly localUrl: string;
  /** For everyone else, likeliest first. */
  readonly sharedUrls: readonly string[];
  /** Answers what has been asked, then lets go of everything. */
  stop(): Promise<void>;
}

/** What tests put in place of the real thing. */
export interface Substitutes {
  readonly clock?: Clock;
  readonly random?: Random;
  readonly log?: Logger;
  readonly botWorker?: string;
}

type Defer = (cleanUp: () => unknown) => void;

export async function startSite(options: ServeOptions, substitutes: Substitutes = {}): Promise<Site> {
  const cleanUps: (() => unknown)[] = [];
  async function stop(): Promise<void> {
    for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
  }
  const defer: Defer = (cleanUp) => void cleanUps.push(cleanUp);

  try {
    const services = await startServices(options, substitutes, defer);
    return { ...(await startServing(options, services, defer)), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

function reporter(log: Logger, what: string): (error: unknown) => void {
  return (err) => log.error({ err }, `${what} failed`);
}

async function startServices(options: ServeOptions, substitutes: Substitutes, defer: Defer): Promise<Services> {
  const log = substitutes.log ?? createLog(options.logLevel);
  const location = locationOf(options);
  if ("folder" in location) defer(lockFolder(location.folder));
  const store = await openStore(location, { onError: reporter(log, "a database connection") });
  defer(() => store.close());

  const clock = substitutes.clock ?? (await startClock(store, log, defer));
  const random = substitutes.random ?? ((bound: number) => randomInt(bound));
  const bots = new BotPool(reporter(log, "a bot worker"), substitutes.botWorker);
  const words = new WordLibrary(store.wordLists);
  return { store, clock, random, bots, log, words, addresses: new RecentAddresses(), botPace: options.botPace };
}

async function startClock(store: Store, log: Logger, defer: Defer): Promise<Clock> {
  const clock = await SiteClock.start(store);
  defer(every(HEARTBEAT_INTERVAL, () => clock.beat(), reporter(log, "the heartbeat")).stop);
  return clock;
}

async function startServing(options: ServeOptions, services: Services, defer: Defer): Promise<Omit<Site, "stop">> {
  const { log, bots } = services;
  const host = new Host(services);
  const reviewer = new Reviewer(services);
  // Together, so that the tables and the reviewer know that it is no fault when their workers go.
  defer(() => Promise.all([host.tables.close(), reviewer.stop(), bots.close()]));
  defer(every(PATROL_INTERVAL, () => host.tables.patrol(), reporter(log, "the patrol")).stop);
  defer(every(HOUR, () => host.tables.clearUnused(), reporter(log, "clearing unused tables")).stop);

  const address = listeningAddress(options);
  const ports = await startClassic(options, host, services, defer);
  const urlAt = (hostname: string): string => `http://${hostname}:${portOf(app)}${basePathOf(options)}`;
  const sharedUrls = (): string[] =>
    options.publicUrl ? [options.publicUrl.href] : sharedHostnames(address).map(urlAt);
  const context: Context = {
    ...services,
    settings: options,
    rations: new Rations(options.rateLimit),
    host,
    reviewer,
    classic: ports,
    sharedUrl: () => sharedUrls()[0],
  };

  const app = await createApp(context);
  defer(() => app.http.close());
  defer(every(PULSE_INTERVAL, async () => app.sockets.checkPulses(), reporter(log, "checking sockets")).stop);
  await app.http.listen({ port: options.port, host: address }).catch((cause: unknown) => {
    throw listenFailure(cause, address, options.port, "--port");
  });
  return { context, app, ports, localUrl: urlAt(localHostname(address)), sharedUrls: sharedUrls() };
}

async function startClassic(
  options: ServeOptions,
  host: Host,
  services: Services,
  defer: Defer,
): Promise<PortLeases | undefined> {
  const { classicPorts: range, rateLimit } = options;
  const { store, log } = services;
  if (range || store.engine.isCluster) {
    const addresses = new AddressWatch(host, store.ports);
    defer(every(RENEWAL_INTERVAL, () => addresses.check(), reporter(log, "checking classic addresses")).stop);
  }
  if (!range) return undefined;

  const address = listeningAddress(options);
  const hostname = classicHostname(address, options, store.engine.isCluster);
  const leases = new PortLeases({ ...services, host, rateLimit }, store.ports, { range, address, hostname });
  defer(() => leases.stop().catch(reporter(log, "giving up the classic ports")));
  await leases.renew();
  defer(every(RENEWAL_INTERVAL, () => leases.renew(), reporter(log, "renewing the classic ports")).stop);
  return leases;
}

/** The public name serves only a lone server that others can reach: a proxy does not carry these protocols. */
function classicHostname(address: string, { publicUrl }: ServeOptions, isCluster: boolean): string {
  const [shared] = sharedHostnames(address);
  if (!shared) return localHostname(address);
  return publicUrl && !isCluster ? publicUrl.hostname : shared;
}

function portOf(app: App): number {
  const address = app.http.server.address();
  if (address === null || typeof address === "string") throw new Error("The server is not listening on a port.");
  return address.port;
}
