import type { BattleshipEvent } from "../../games/battleship/event.ts";
import { battleship } from "../../games/battleship/game.ts";
import { writeCell } from "../../games/battleship/grid.ts";
import type { ShotReview } from "../../games/battleship/review.ts";
import type { BattleshipSettings } from "../../games/battleship/settings.ts";
import { cellsOf, isStraight, type Ship } from "../../games/battleship/ship.ts";
import type { BattleshipState } from "../../games/battleship/state.ts";
import type { Seat } from "../../games/game.ts";
import { itemAt } from "../../lib/list.ts";
import type { MoveLine, Scene, SeatSummary } from "../game-ui.ts";
import { percentOf } from "./heat-map.tsx";
import { t } from "./messages/catalogue.ts";

export type BattleshipScene = Scene<BattleshipSettings, BattleshipState>;

/** "cruiser, B3 to D3", or for a bent one "cruiser, B3 C3 C4" */
export function describeShip(ship: Ship): string {
  if (!isStraight(ship)) return `${t().ship(ship.length)}, ${ship.masts.map(writeCell).join(" ")}`;
  const first = writeCell(ship.cell);
  const last = writeCell(itemAt(cellsOf(ship), ship.length - 1));
  return `${t().ship(ship.length)}, ${ship.length === 1 ? first : t().span(first, last)}`;
}

export function describeEvent(event: BattleshipEvent, { players, mySeat }: BattleshipScene): MoveLine | undefined {
  if (event.type === "ended") return undefined;
  const { seat } = event;
  const { name } = itemAt(players, seat);
  const words = t().moves;
  if (event.type === "placed") {
    return { seat, text: words.placed, spoken: seat === mySeat ? words.iPlaced : words.placedBy(name) };
  }
  const cell = writeCell(event.cell);
  const shot = seat === mySeat ? words.iFire(cell) : words.fires(name, cell);
  const result = event.result === "sunk" ? words.sinks(event.ship.length) : words.results[event.result];
  return { seat, text: cell, result: words.results[event.result], spoken: `${shot}: ${result}.` };
}

export function seatSummary(state: BattleshipState, seat: Seat): SeatSummary {
  const { placed, afloat } = itemAt(state.sides, seat);
  if (battleship.phase(state) === "move") return { score: afloat.length, scoreLabel: t().afloat(afloat.length) };
  if (state.ending) return {};
  return { note: placed ? t().notes.ready : t().notes.placing };
}

export function describeReview({ detail: { heat, shot, best } }: ShotReview): string {
  const words = t().review;
  const chance = percentOf(itemAt(heat, shot));
  const made = chance === 0 ? words.hopeless(writeCell(shot)) : words.chanceAt(writeCell(shot), chance);
  return `${made} ${best === shot ? words.noneBetter : words.better(writeCell(best), percentOf(itemAt(heat, best)))}`;
}
