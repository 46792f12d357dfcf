import { ok, type Refused, type Result, refuse } from "../../lib/result.ts";
import type { Seat, World } from "../game.ts";
import type { CrosswordAction, CrosswordRefusalCode, Vote } from "./actions.ts";
import type { CrosswordEvent } from "./events.ts";
import { type Placement, type Play, rackTiles, scorePlay } from "./play.ts";
import { drawFrom } from "./referee.ts";
import type { ChallengePenalty } from "./settings.ts";
import { bagSize, bagTiles, type CrosswordState, challengers, playerAt, waitingOn } from "./state.ts";
import { FEWEST_IN_BAG_TO_EXCHANGE, type Tiles, without } from "./tiles.ts";

type Decision = Result<CrosswordEvent[], CrosswordRefusalCode>;
type Objection = Refused<CrosswordRefusalCode> | undefined;

const CHALLENGE_BONUS: Readonly<Record<ChallengePenalty, number>> = { none: 0, turn: 0, five: 5, ten: 10 };

/** What the action itself does. The referee adds what follows from it. */
export function decideAction(state: CrosswordState, seat: Seat, action: CrosswordAction, world: World): Decision {
  if (action.type === "vote") return vote(state, seat, action.vote);
  if (action.type === "challenge") return challenge(state, seat, world);
  if (state.pending) return refuse("replyAwaited");
  if (seat !== state.toMove) return refuse("notYourTurn");
  switch (action.type) {
    case "play":
      return play(state, seat, action.placements, action.appeal ?? false, world);
    case "exchange":
      return exchange(state, seat, action.tiles, world);
    case "pass":
      return ok([{ type: "passed", seat }]);
  }
}

/** Why the seat cannot exchange any tiles at all, if it cannot. Works on a redacted state. */
export function exchangeRefusal(state: CrosswordState, seat: Seat): Objection {
  const left = bagSize(state);
  if (left < FEWEST_IN_BAG_TO_EXCHANGE) return refuse("bagTooSmall", { needed: FEWEST_IN_BAG_TO_EXCHANGE, left });
  const limit = state.settings.exchangeLimit;
  if (limit !== null && playerAt(state, seat).exchanges >= limit) return refuse("noExchangesLeft", { limit });
  return undefined;
}

function rackRefusal(state: CrosswordState, seat: Seat, tiles: Tiles): Objection {
  if (tiles === "") return refuse("noTiles");
  const missing = without(tiles, playerAt(state, seat).rack);
  return missing === "" ? undefined : refuse("notOnRack", { tiles: missing });
}

function unknownWords({ words }: Play, world: World): string[] {
  return [...new Set(words.map(({ word }) => word))].filter((word) => !world.words.has(word));
}

/** The play, if it fits the board and the seat's rack. Its words are not looked up. */
export function checkPlay(
  state: CrosswordState,
  seat: Seat,
  placements: Placement[],
): Result<Play, CrosswordRefusalCode> {
  const scored = scorePlay(state.settings.language, state.board, placements);
  return (scored.ok && rackRefusal(state, seat, rackTiles(placements))) || scored;
}

function play(state: CrosswordState, seat: Seat, placements: Placement[], appeal: boolean, world: World): Decision {
  const { judging } = state.settings;
  const scored = checkPlay(state, seat, placements);
  if (!scored.ok) return scored;

  const move = { seat, play: scored.value };
  if (judging === "challenge") return ok([{ type: "played", ...move }]);
  const unknown = unknownWords(move.play, world);
  if (judging === "vote") return ok([{ type: "proposed", ...move, appeal: false, unknown }]);
  if (unknown.length === 0) return ok([{ type: "played", ...move }]);
  if (appeal) return ok([{ type: "proposed", ...move, appeal, unknown }]);
  return refuse("unknownWords", { words: unknown.join(", "), count: unknown.length });
}

function exchange(state: CrosswordState, seat: Seat, tiles: Tiles, world: World): Decision {
  const objection = exchangeRefusal(state, seat) ?? rackRefusal(state, seat, tiles);
  if (objection) return objection;
  // The new tiles come out before the old ones go in.
  const drawn = drawFrom(bagTiles(state), tiles.length, world.random);
  return ok([
    { type: "exchanged", seat, tiles },
    { type: "drew", seat, tiles: drawn },
  ]);
}

function vote(state: CrosswordState, seat: Seat, vote: Vote): Decision {
  if (!state.pending || !waitingOn(state).includes(seat)) return refuse("nothingToVoteOn");
  const { kind } = state.pending;
  const allowed = { accept: true, refuse: kind !== "held", abstain: kind === "appeal" };
  return allowed[vote] ? ok([{ type: "voted", seat, vote }]) : refuse("voteNotAllowed");
}

function challenge(state: CrosswordState, challenger: Seat, world: World): Decision {
  if (!state.challengeable || !challengers(state).includes(challenger)) return refuse("nothingToChallenge");
  const { seat, play } = state.challengeable;
  const unknown = unknownWords(play, world);
  if (unknown.length > 0) return ok([{ type: "withdrawn", seat, play, challenger, unknown }]);
  const penalty = state.settings.challengePenalty;
  return ok([{ type: "upheld", seat, challenger, bonus: CHALLENGE_BONUS[penalty], costsTurn: penalty === "turn" }]);
}
