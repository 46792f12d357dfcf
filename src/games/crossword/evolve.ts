import { itemAt } from "../../lib/list.ts";
import type { Seat } from "../game.ts";
import type { CrosswordEvent, Ending } from "./events.ts";
import { type Play, rackTiles } from "./play.ts";
import { type CrosswordState, type PendingPlay, playerAt, seatsPlaying } from "./state.ts";
import { HIDDEN, hidden, type Tiles, without } from "./tiles.ts";

type EventOf<Type> = Extract<CrosswordEvent, { type: Type }>;

export function evolve(state: CrosswordState, event: CrosswordEvent): void {
  switch (event.type) {
    case "drew":
      playerAt(state, event.seat).rack += event.tiles;
      break;
    case "played":
      layPlay(state, event.seat, copyPlay(event.play));
      break;
    case "exchanged":
      takeFromRack(state, event.seat, event.tiles);
      playerAt(state, event.seat).exchanges++;
      endScorelessTurn(state, event.seat, "exchanged");
      break;
    case "rejected":
      endScorelessTurn(state, event.seat, "rejected");
      break;
    case "passed":
      state.lastTurn = { seat: event.seat, type: "passed" };
      playerAt(state, event.seat).passes++;
      playerAt(state, event.seat).scorelessTurns++;
      closeQuestion(state);
      moveOn(state, event.seat);
      break;
    case "turnLost":
      loseTurn(state, event.seat);
      break;
    case "proposed":
      ask(state, event.appeal ? "appeal" : "vote", event.seat, copyPlay(event.play), [...event.unknown]);
      break;
    case "held":
      if (state.challengeable) ask(state, "held", event.seat, state.challengeable.play, []);
      break;
    case "voted":
      if (state.pending) state.pending = { ...state.pending, votes: state.pending.votes.with(event.seat, event.vote) };
      break;
    case "unchallenged":
      closeQuestion(state);
      state.turn++;
      break;
    case "withdrawn":
      withdrawPlay(state);
      break;
    case "upheld":
      upholdPlay(state, event);
      break;
    case "resigned":
      resign(state, event.seat);
      break;
    case "ended":
      end(state, event);
      break;
    case "rackNoted":
      playerAt(state, event.seat).rack = event.tiles;
      if (event.toMove) state.toMove = event.seat;
      break;
    case "adjusted":
      playerAt(state, event.seat).score += event.points;
      if (event.cause === "time") playerAt(state, event.seat).timePenalty -= event.points;
      break;
  }
}

function copyPlay(play: Play): Play {
  return {
    ...play,
    placements: play.placements.map((placement) => ({ ...placement })),
    words: play.words.map((word) => ({ ...word })),
  };
}

/** A tile that the rack does not show was one of its hidden ones. When hidden tiles leave, any may have left. */
function takeFromRack(state: CrosswordState, seat: Seat, tiles: Tiles): void {
  const player = playerAt(state, seat);
  const rack = tiles.includes(HIDDEN) ? hidden(player.rack.length) : player.rack;
  const notShown = without(tiles, rack);
  player.rack = without(without(rack, tiles), hidden(notShown.length));
}

function moveOn(state: CrosswordState, from: Seat): void {
  const playing = seatsPlaying(state);
  state.toMove = playing.find((seat) => seat > from) ?? itemAt(playing, 0);
  state.turn++;
}

function closeQuestion(state: CrosswordState): void {
  state.pending = null;
  state.challengeable = null;
}

function endScorelessTurn(state: CrosswordState, seat: Seat, type: "played" | "exchanged" | "rejected"): void {
  state.lastTurn = { seat, type };
  playerAt(state, seat).scorelessTurns++;
  for (const player of state.players) player.passes = 0;
  closeQuestion(state);
  moveOn(state, seat);
}

function addScore(state: CrosswordState, seat: Seat, points: number): void {
  playerAt(state, seat).score += points;
  if (points > 0) for (const player of state.players) player.scorelessTurns = 0;
}

function layPlay(state: CrosswordState, seat: Seat, play: Play): void {
  const { rack: rackBefore, bestPlay: bestPlayBefore } = playerAt(state, seat);
  takeFromRack(state, seat, rackTiles(play.placements));
  for (const { square, letter, blank } of play.placements) state.board[square] = { letter, blank };

  // The turn counts as scoreless until its score wipes the count, so that a withdrawal can bring the count back.
  endScorelessTurn(state, seat, "played");
  const scorelessWiped = state.players.map((player) => (play.score > 0 ? player.scorelessTurns : 0));
  addScore(state, seat, play.score);
  if (play.score > (bestPlayBefore?.score ?? 0)) playerAt(state, seat).bestPlay = play;

  if (state.settings.judging === "challenge") {
    state.challengeable = { seat, play, rackBefore, lastPlayBefore: state.lastPlay, bestPlayBefore, scorelessWiped };
  }
  state.lastPlay = { seat, play };
}

/** The seat did nothing, so the last play stays open to a challenge. */
function loseTurn(state: CrosswordState, seat: Seat): void {
  const player = playerAt(state, seat);
  // A record shows a lost turn without the challenge that earned it.
  if (player.turnsToLose > 0) player.turnsToLose--;
  player.scorelessTurns++;
  moveOn(state, seat);
}

function ask(state: CrosswordState, kind: PendingPlay["kind"], seat: Seat, play: Play, unknown: string[]): void {
  state.pending = { kind, seat, play, unknown, votes: state.players.map(() => null) };
  state.turn++;
}

/** Putting the old rack back also returns the drawn tiles to the bag, and no event has to name them. */
function withdrawPlay(state: CrosswordState): void {
  if (!state.challengeable) return;
  const { seat, play, rackBefore, lastPlayBefore, bestPlayBefore, scorelessWiped } = state.challengeable;
  for (const { square } of play.placements) state.board[square] = null;
  playerAt(state, seat).rack = rackBefore;
  playerAt(state, seat).score -= play.score;
  for (const [index, player] of state.players.entries()) player.scorelessTurns += itemAt(scorelessWiped, index);
  playerAt(state, seat).bestPlay = bestPlayBefore;
  state.lastPlay = lastPlayBefore;
  state.lastTurn = { seat, type: "withdrawn" };
  closeQuestion(state);
  state.turn++;
}

function upholdPlay(state: CrosswordState, { seat, challenger, bonus, costsTurn }: EventOf<"upheld">): void {
  addScore(state, seat, bonus);
  if (costsTurn && challenger !== null) playerAt(state, challenger).turnsToLose++;
  // A mover who was thinking meanwhile is still asked the same thing.
  if (state.pending) state.turn++;
  closeQuestion(state);
}

function resign(state: CrosswordState, seat: Seat): void {
  state.resigned.push(seat);
  playerAt(state, seat).rack = "";
  const turnBefore = state.turn;
  const questionLapses = state.pending?.seat === seat;
  if (questionLapses || state.challengeable?.seat === seat) closeQuestion(state);
  if (state.toMove === seat) moveOn(state, seat);
  // The others' answers to an open question must not go stale.
  if (state.pending) state.turn = turnBefore;
  if (questionLapses) state.turn++;
}

function end(state: CrosswordState, { reason, places, tallies }: Ending): void {
  state.ending = { reason, places: [...places], tallies: tallies.map((tally) => ({ ...tally })) };
  for (const [seat, { rack, score }] of tallies.entries()) Object.assign(playerAt(state, seat), { rack, score });
  closeQuestion(state);
  state.turn++;
}
