import { randomInt } from "node:crypto";
import type { Logger } from "pino";
import { BotPool } from "../bots/pool.ts";
import { AddressWatch } from "../classic/address-watch.ts";
import { PortLeases, RENEWAL_INTERVAL } from "../classic/port-leases.ts";
import { HOUR, MINUTE } from "../lib/duration.ts";
import type { Random } from "../lib/random.ts";
import { RecentAddresses } from "../live/addresses.ts";
import { AlertService } from "../live/alerts/alert-service.ts";
import { GROUP_KIND } from "../live/group-kind.ts";
import { GroupService } from "../live/group-service.ts";
import { GroupTournaments } from "../live/group-tournaments.ts";
import { HomeWatchers } from "../live/home-watchers.ts";
import { LoadedGroups } from "../live/loaded-groups.ts";
import { every } from "../live/periodic-task.ts";
import { RatingService } from "../live/rating-service.ts";
import { Reviewer } from "../live/reviewer.ts";
import type { Services } from "../live/services.ts";
import { TABLE_KIND } from "../live/table-kind.ts";
import { TableService } from "../live/table-service.ts";
import { TOURNAMENT_KIND } from "../live/tournament-kind.ts";
import { TournamentService } from "../live/tournament-service.ts";
import { WordLibrary } from "../live/word-library.ts";
import { type Clock, HEARTBEAT_INTERVAL, SiteClock } from "../log/clock.ts";
import { SWEEP_INTERVAL } from "../log/engine.ts";
import { rebuildOutdatedSummaries } from "../log/summaries.ts";
import { type App, createApp } from "../server/app.ts";
import { basePathOf, type Context } from "../server/context.ts";
import { RateLimits } from "../server/limits.ts";
import { tidyPeople } from "../server/people-upkeep.ts";
import { PULSE_INTERVAL } from "../server/sockets.ts";
import { ErasedText } from "../store/erased-text.ts";
import { lockFolder } from "../store/folder.ts";
import { openStore, type Store } from "../store/store.ts";
import { listenFailure, listeningAddress, localHostname, sharedHostnames } from "./addresses.ts";
import { createLogger } from "./logger.ts";
import { scheduleBackups } from "./scheduled-backups.ts";
import type { ServeOptions } from "./serve-options.ts";
import { locationOf } from "./store-options.ts";

/** A running server. */
export interface RunningServer {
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
  readonly logger?: Logger;
  readonly botWorker?: string;
}

type Defer = (cleanUp: () => unknown) => void;

export async function startSite(options: ServeOptions, substitutes: Substitutes = {}): Promise<RunningServer> {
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

function reporter(logger: Logger, what: string): (error: unknown) => void {
  return (err) => logger.error({ err }, `${what} failed`);
}

async function startServices(options: ServeOptions, substitutes: Substitutes, defer: Defer): Promise<Services> {
  const logger = substitutes.logger ?? createLogger(options.logLevel);
  const location = locationOf(options);
  if ("folder" in location) defer(lockFolder(location.folder));
  const store = await openStore(location, { isServer: true, onError: reporter(logger, "a database connection") });
  defer(() => store.close());

  await rebuildOutdatedSummaries(store.logs, TABLE_KIND, reporter(logger, "upgrading a table"));
  await rebuildOutdatedSummaries(store.logs, GROUP_KIND, reporter(logger, "upgrading a group"));
  await rebuildOutdatedSummaries(store.logs, TOURNAMENT_KIND, reporter(logger, "upgrading a tournament"));

  const erasedText = new ErasedText(store.backend);
  defer(every(SWEEP_INTERVAL, () => erasedText.removeFromDisk(), reporter(logger, "removing erased text")).stop);
  if (options.backups) defer(scheduleBackups({ folder: options.backups, location, siteId: store.siteId, logger }).stop);

  const clock = substitutes.clock ?? (await startClock(store, logger, defer));
  const random = substitutes.random ?? ((bound: number) => randomInt(bound));
  const pooling = { givesWay: options.botPriority !== "normal", filename: substitutes.botWorker };
  const bots = new BotPool(reporter(logger, "a bot worker"), pooling);
  const words = new WordLibrary(store.wordLists);
  return { store, clock, random, bots, logger, words, addresses: new RecentAddresses(), botPace: options.botPace };
}

async function startClock(store: Store, logger: Logger, defer: Defer): Promise<Clock> {
  const clock = await SiteClock.start(store);
  defer(every(HEARTBEAT_INTERVAL, () => clock.beat(), reporter(logger, "the heartbeat")).stop);
  return clock;
}

async function startServing(
  options: ServeOptions,
  services: Services,
  defer: Defer,
): Promise<Omit<RunningServer, "stop">> {
  const { logger, bots, store, clock } = services;
  const loadedGroups = new LoadedGroups(services);
  const tables = new TableService(services, loadedGroups);
  const groups = new GroupService(loadedGroups, tables, services);
  const tournaments = new TournamentService(groups, tables, services);
  const ratings = new RatingService(groups, services);
  tournaments.rounds.seedWith((group, game) => ratings.seeding(group, game));
  const reviewer = new Reviewer(services);
  // Together, so that the tables and the reviewer know that it is no fault when their workers go.
  defer(() => Promise.all([tables.close(), reviewer.stop(), bots.close()]));
  defer(() => groups.close());
  defer(() => tournaments.close());
  async function sweep(): Promise<void> {
    await store.presence?.renewLease(clock.now());
    await tables.sweep();
    await groups.sweep();
    await tournaments.engine.sweep();
  }
  defer(every(SWEEP_INTERVAL, sweep, reporter(logger, "the sweep")).stop);
  defer(every(HOUR, () => tables.clearUnused(), reporter(logger, "clearing unused tables")).stop);
  const engines = { tables: tables.engine, groups: groups.engine, tournaments: tournaments.engine };
  const alerts = startAlerts(new AlertService(engines, services, options), services, defer);
  const homeWatchers = new HomeWatchers(store);
  defer(every(SWEEP_INTERVAL, () => homeWatchers.sweep(), reporter(logger, "updating home pages")).stop);

  const address = listeningAddress(options);
  const ports = await startClassic(options, tables, services, defer);
  const urlAt = (hostname: string): string => `http://${hostname}:${portOf(app)}${basePathOf(options)}`;
  const sharedUrls = (): string[] =>
    options.publicUrl ? [options.publicUrl.href] : sharedHostnames(address).map(urlAt);
  const context: Context = {
    ...services,
    settings: options,
    rateLimits: new RateLimits(options.rateLimit),
    tables,
    groups,
    tournaments,
    groupTournaments: new GroupTournaments(groups, tournaments, store),
    alerts,
    homeWatchers,
    ratings,
    reviewer,
    classic: ports,
    sharedUrl: () => sharedUrls()[0],
  };

  const app = await createApp(context);
  defer(() => app.http.close());
  defer(every(PULSE_INTERVAL, async () => app.sockets.checkPulses(), reporter(logger, "checking sockets")).stop);
  defer(every(SWEEP_INTERVAL, () => app.sockets.signOuts.check(), reporter(logger, "checking sign-outs")).stop);
  defer(every(MINUTE, () => tidyPeople(context), reporter(logger, "tidying people")).stop);
  await app.http.listen({ port: options.port, host: address }).catch((cause: unknown) => {
    throw listenFailure(cause, address, options.port, "--port");
  });
  return { context, app, ports, localUrl: urlAt(localHostname(address)), sharedUrls: sharedUrls() };
}

/** Apart from the logs' sweep, which must not wait for it. */
function startAlerts(alerts: AlertService, { store, clock, logger }: Services, defer: Defer): AlertService {
  defer(() => alerts.close());
  defer(every(SWEEP_INTERVAL, () => alerts.sweep(), reporter(logger, "sending alerts")).stop);
  defer(every(HOUR, () => store.alertCursors.clearUnused(clock.now()), reporter(logger, "clearing old alerts")).stop);
  return alerts;
}

async function startClassic(
  options: ServeOptions,
  tables: TableService,
  services: Services,
  defer: Defer,
): Promise<PortLeases | undefined> {
  const { classicPorts: range, rateLimit } = options;
  const { store, logger } = services;
  if (range || store.backend.isCluster) {
    const addresses = new AddressWatch(tables, store.ports);
    defer(every(RENEWAL_INTERVAL, () => addresses.check(), reporter(logger, "checking classic addresses")).stop);
  }
  if (!range) return undefined;

  const address = listeningAddress(options);
  const hostname = classicHostname(address, options, store.backend.isCluster);
  const leases = new PortLeases({ ...services, tables, rateLimit }, store.ports, { range, address, hostname });
  defer(() => leases.stop().catch(reporter(logger, "giving up the classic ports")));
  const onRenewalError = reporter(logger, "renewing the classic ports");
  await leases.renew().catch(onRenewalError);
  defer(every(RENEWAL_INTERVAL, () => leases.renew(), onRenewalError).stop);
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
