import type { PlayerInfo } from "../game-ui.ts";
import { t } from "./shell.ts";

/** Who is out of the game and why, a sentence for each. */
export function describeWithdrawals(players: readonly PlayerInfo[]): string[] {
  return players.flatMap(({ name, withdrew }) => (withdrew ? t().news.withdrew[withdrew](name) : []));
}
