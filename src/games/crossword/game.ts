import { ok, type Result } from "../../lib/result.ts";
import type { Game } from "../game.ts";
import { actionSchema, type CrosswordAction } from "./actions.ts";
import { decideAction } from "./decide.ts";
import { finalScoring, OVERTIME_POINTS_PER_MINUTE } from "./ending.ts";
import { type CrosswordEvent, redact } from "./events.ts";
import { evolve } from "./evolve.ts";
import { drawFrom, withConsequences } from "./referee.ts";
import { type CrosswordSettings, SEAT_RANGE, settingsSchema } from "./settings.ts";
import { bagTiles, type CrosswordState, challengers, initialState, seatsPlaying, waitingOn } from "./state.ts";
import { RACK_SIZE } from "./tiles.ts";

export const crossword: Game<CrosswordSettings, CrosswordState, CrosswordAction, CrosswordEvent> = {
  id: "crossword",
  settingsSchema,
  actionSchema,
  hasSecrets: true,
  overtime: { pointsPerMinute: OVERTIME_POINTS_PER_MINUTE },

  seatRange: () => SEAT_RANGE,
  wordListId: ({ wordList, language }) => wordList?.id ?? language,
  withWordListName: (settings, name) => ({
    ...settings,
    wordList: settings.wordList && { ...settings.wordList, name },
  }),

  initial: initialState,

  open(state, world): CrosswordEvent[] {
    const dealt = drawFrom(bagTiles(state), state.players.length * RACK_SIZE, world.random);
    return seatsPlaying(state).map((seat) => ({
      type: "drew",
      seat,
      tiles: dealt.slice(seat * RACK_SIZE, (seat + 1) * RACK_SIZE),
    }));
  },

  decide(state, seat, action, world): Result<CrosswordEvent[]> {
    const decision = decideAction(state, seat, action, world);
    return decision.ok ? ok(withConsequences(state, decision.value, world)) : decision;
  },

  timeOut(state, seat, world): CrosswordEvent[] {
    const event: CrosswordEvent = state.pending ? { type: "voted", seat, vote: "accept" } : { type: "passed", seat };
    return withConsequences(state, [event], world);
  },

  withdraw: (state, seat, world) => withConsequences(state, [{ type: "resigned", seat }], world),
  stop: (state) => [{ type: "ended", ...finalScoring(state, "stopped") }],

  evolve,
  redact,

  turn: (state) => state.turn,
  phase: (state) => (state.pending ? "reply" : "move"),
  waitingOn,
  mayAct: (state) => [...new Set([...waitingOn(state), ...challengers(state)])].sort((one, other) => one - other),
  outcome: ({ ending }) => (ending ? { places: ending.places, reason: ending.reason } : undefined),
};
