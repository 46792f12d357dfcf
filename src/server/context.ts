import type { AlertService } from "../live/alerts/alert-service.ts";
import type { ClassicPorts } from "../live/classic-ports.ts";
import type { GroupService } from "../live/group-service.ts";
import type { GroupTournaments } from "../live/group-tournaments.ts";
import type { HomeWatchers } from "../live/home-watchers.ts";
import type { RatingService } from "../live/rating-service.ts";
import type { Reviewer } from "../live/reviewer.ts";
import type { Services } from "../live/services.ts";
import type { TableService } from "../live/table-service.ts";
import type { TournamentService } from "../live/tournament-service.ts";
import type { LogEngine } from "../log/engine.ts";
import type { LogTypes } from "../log/kind.ts";
import type { RateLimits } from "./limits.ts";

/** The operator's choices. */
export interface ServerSettings {
  /** The address that people use, ending in a slash. Its path is the sub-path that the site is served under. */
  readonly publicUrl?: URL | undefined;
  /** Proxies whose forwarded headers are believed: addresses, subnets or `loopback`. */
  readonly trustProxy: readonly string[];
  readonly createCode?: string | undefined;
  readonly metricsToken?: string | undefined;
  /** Messages a second on one connection. The other rate limits are multiples of it. */
  readonly rateLimit: number;
  readonly connectionsPerAddress: number;
}

export interface Context extends Services {
  readonly settings: ServerSettings;
  readonly rateLimits: RateLimits;
  readonly tables: TableService;
  readonly groups: GroupService;
  readonly tournaments: TournamentService;
  readonly groupTournaments: GroupTournaments;
  readonly alerts: AlertService;
  readonly homeWatchers: HomeWatchers;
  readonly ratings: RatingService;
  readonly reviewer: Reviewer;
  readonly classic: ClassicPorts | undefined;
  /** Where other people can reach the site, if they can. Known once the server listens. */
  sharedUrl(): string | undefined;
}

export function basePathOf({ publicUrl }: ServerSettings): string {
  return publicUrl?.pathname ?? "/";
}

/** A proxy may pass the sub-path on or strip it: both reach the same route. */
export function withoutBasePath(url: string, settings: ServerSettings): string {
  const base = basePathOf(settings);
  return url.startsWith(base) ? url.slice(base.length - 1) : url;
}

/** One for each kind of log. */
export function enginesOf({ tables, groups, tournaments }: Context): Pick<LogEngine<LogTypes>, "compareWithStore">[] {
  return [tables.engine, groups.engine, tournaments.engine];
}
