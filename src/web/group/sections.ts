import type { FunctionComponent } from "preact";
import { lazy } from "../kit/lazy.tsx";
import type { ClientGroup } from "./group-client.ts";

/**
 * What other features show on a group's page, under its games. Each is `lazy`, with `() => null` as its placeholder,
 * and draws a `Section` or nothing.
 */
export const SECTIONS: readonly FunctionComponent<{ readonly client: ClientGroup }>[] = [
  lazy(
    async () => (await import("../tournament/group-section.tsx")).GroupTournaments,
    () => null,
  ),
  lazy(
    async () => (await import("../ratings/group-section.tsx")).GroupRatings,
    () => null,
  ),
];
