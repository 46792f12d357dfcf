import { isCalledOff, waitingOn } from "../../table/table.ts";
import { t } from "../messages/shell.ts";
import { isMyTurn } from "./attention.ts";
import { type ClientTable, nameAt } from "./client-table.ts";

function endingOf({ ui, table, mySeat }: ClientTable): string {
  const words = t().result;
  const outcome = table.match && table.game.outcome(table.match.state);
  if (!outcome) return words.record;
  if (isCalledOff(table)) return words.calledOff;
  const { places } = outcome;
  const winners = [...places.keys()].filter((seat) => places[seat] === 1);
  const finishers = table.match?.players.filter((player) => !player.withdrew) ?? [];
  const names = winners.map((seat) => nameAt(table, seat));
  const isDraw = winners.length >= finishers.length && !ui.isSharedWin?.(outcome);
  if (winners.length > 1) return isDraw ? words.draw : words.share(names);
  return winners[0] === mySeat ? words.youWin : words.wins(names.join());
}

/** How the game stands, in a few words. */
export function headlineOf(client: ClientTable): string {
  const { ui, table, mySeat } = client;
  if (table.status === "finished") return endingOf(client);
  if (table.match?.pausedAt !== undefined) return t().match.paused;
  if (mySeat !== undefined && isMyTurn(client)) return ui.prompt?.(table.match?.state, mySeat) ?? t().yourTurn;
  const names = waitingOn(table).map((seat) => nameAt(table, seat));
  return table.game.phase(table.match?.state) === "move" ? t().match.waitingFor(names) : t().match.notReady(names);
}
