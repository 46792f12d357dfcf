import { itemAt } from "../../lib/list.ts";
import type { Random } from "../../lib/random.ts";
import type { Seat, World } from "../game.ts";
import { finalScoring, reasonToEnd } from "./ending.ts";
import type { CrosswordEvent } from "./events.ts";
import { evolve } from "./evolve.ts";
import { bagTiles, type CrosswordState, copyState, type PendingPlay, playerAt, waitingOn } from "./state.ts";
import { RACK_SIZE, type Tiles, without } from "./tiles.ts";

/** Takes `count` tiles at random, or all of them if there are fewer. */
export function drawFrom(bag: Tiles, count: number, random: Random): Tiles {
  let left = bag;
  let drawn = "";
  while (drawn.length < count && left !== "") {
    const tile = itemAt(left, random(left.length));
    drawn += tile;
    left = without(left, tile);
  }
  return drawn;
}

/** The given events, then all that follows from them with nobody acting: draws, a vote's result, lost turns, the end. */
export function withConsequences(before: CrosswordState, causes: CrosswordEvent[], world: World): CrosswordEvent[] {
  const state = copyState(before);
  const events: CrosswordEvent[] = [];
  const record = (event: CrosswordEvent): void => {
    evolve(state, event);
    events.push(event);
    if (event.type === "played") refill(state, event.seat, world.random).forEach(record);
  };
  causes.forEach(record);
  for (let next = consequence(state); next; next = consequence(state)) record(next);
  return events;
}

function refill(state: CrosswordState, seat: Seat, random: Random): CrosswordEvent[] {
  const tiles = drawFrom(bagTiles(state), RACK_SIZE - playerAt(state, seat).rack.length, random);
  return tiles === "" ? [] : [{ type: "drew", seat, tiles }];
}

function consequence(state: CrosswordState): CrosswordEvent | undefined {
  if (state.ending) return undefined;
  const reason = reasonToEnd(state);
  if (reason === "resigned") return { type: "ended", ...finalScoring(state, reason) };
  if (state.pending) return verdict(state, state.pending);

  // Neither the end of the game nor its own author's next move may cut off the chance to challenge a play.
  const { challengeable, toMove } = state;
  if (challengeable && (reason || challengeable.seat === toMove)) return { type: "held", seat: challengeable.seat };

  if (reason) return { type: "ended", ...finalScoring(state, reason) };
  return playerAt(state, toMove).turnsToLose > 0 ? { type: "turnLost", seat: toMove } : undefined;
}

function verdict(state: CrosswordState, { kind, seat, play, votes }: PendingPlay): CrosswordEvent | undefined {
  if (votes.includes("refuse")) return { type: "rejected", seat, play };
  if (waitingOn(state).length > 0) return undefined;
  if (kind === "held") return { type: "unchallenged", seat };
  return { type: votes.includes("accept") ? "played" : "rejected", seat, play };
}
