import { PAGE_PATHS } from "../../api/pages.ts";
import type { TournamentId } from "../../lib/ids.ts";

export function tournamentPath(id: TournamentId, key?: string): string {
  return PAGE_PATHS.tournament.replace(":id", id) + (key ? `#${key}` : "");
}

export function screenPath(id: TournamentId, key?: string): string {
  return PAGE_PATHS.tournamentScreen.replace(":id", id) + (key ? `#${key}` : "");
}
