import { itemAt } from "../../lib/list.ts";
import type { OvertimeCharge } from "../game.ts";
import { OVERTIME_POINTS_PER_MINUTE, rank } from "./ending.ts";
import type { CrosswordEvent } from "./events.ts";
import type { CrosswordState } from "./state.ts";

export const crosswordOvertime: OvertimeCharge<CrosswordState, CrosswordEvent> = {
  charge(state, events, minutes): readonly CrosswordEvent[] {
    const ended = events.at(-1);
    if (ended?.type !== "ended") return events;
    const penalties = minutes.map((started) => started * OVERTIME_POINTS_PER_MINUTE);
    const adjustments = penalties.flatMap((penalty, seat): CrosswordEvent[] =>
      penalty > 0 ? [{ type: "adjusted", seat, points: -penalty, cause: "time" }] : [],
    );
    const tallies = ended.tallies.map((tally, seat) => ({ ...tally, score: tally.score - itemAt(penalties, seat) }));
    const resigned = [...state.resigned, ...events.flatMap((event) => (event.type === "resigned" ? event.seat : []))];
    return [...events.slice(0, -1), ...adjustments, { ...ended, tallies, places: rank(tallies, resigned) }];
  },
};
