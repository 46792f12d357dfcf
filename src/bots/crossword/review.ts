import { reasonToEnd } from "../../games/crossword/ending.ts";
import type { CrosswordEvent } from "../../games/crossword/events.ts";
import { crossword } from "../../games/crossword/game.ts";
import { rackTiles } from "../../games/crossword/play.ts";
import type { TurnMove, TurnReview, ValuedMove } from "../../games/crossword/review.ts";
import type { CrosswordSettings } from "../../games/crossword/settings.ts";
import { type CrosswordState, playerAt, unseenTiles } from "../../games/crossword/state.ts";
import { HIDDEN, hidden, knownTiles, type Tiles, without } from "../../games/crossword/tiles.ts";
import { foldGame, type Seat } from "../../games/game.ts";
import type { Grade } from "../../games/review.ts";
import { itemAt, sum } from "../../lib/list.ts";
import type { WordGraph } from "../../words/graph.ts";
import type { Budget, FinishedGame } from "../bot.ts";
import { winChances } from "./chances.ts";
import { EndgameSearch } from "./endgame.ts";
import { bestFirst, isPlay, isSameMove, type Move, playOf } from "./move.ts";
import { NodeBudget } from "./node-budget.ts";
import { type Ranker, rankerFor } from "./ranker.ts";
import { endgameOf, scorelessTurnLoses, turnOf } from "./turn.ts";

type Game = FinishedGame<CrosswordSettings, CrosswordEvent>;
type MoveEvent = Extract<CrosswordEvent, { type: "played" | "rejected" | "exchanged" | "passed" }>;

interface Comparison {
  readonly made: Move;
  readonly best: readonly Move[];
}

const MOVES_SHOWN = 5;
const ENDGAME_NODES = 4_000_000;

/** The fewest points lost that earn each grade. */
const LOSSES = { good: 1, mistake: 10, blunder: 25 } as const;

/** Being next to move is worth about half a turn's score. */
const WORTH_OF_THE_TURN = 15;

export function reviewTurn(game: Game, eventIndex: number, words: WordGraph, budget: Budget): TurnReview | undefined {
  const event = game.events[eventIndex];
  if (!event || !isMove(event)) return undefined;
  const { seat } = event;
  const { language } = game.settings;
  const turnEnd = endOfTurn(game, eventIndex);
  const turnEvents = game.events.slice(eventIndex, turnEnd);
  const stood = !turnEvents.some(({ type }) => type === "rejected" || type === "withdrawn");

  const state = stateAt(game, eventIndex);
  // A record shows a last, wrong challenge as a pass after the play that went out.
  if (reasonToEnd(state) === "wentOut") return undefined;
  const rack = rackShownBy(event, playerAt(state, seat).rack);
  playerAt(state, seat).rack = rack;
  const attempt = moveOf(event, knownTiles(rack));
  const ranker = rankerFor(language, words);
  const comparison = compare(state, seat, stood ? attempt : passWith(knownTiles(rack)), ranker, budget);

  const made = { ...valued(state, comparison.made), move: turnMove(state, attempt) };
  const best = comparison.best.map((move) => valued(state, move));
  const pointsLost = Math.max(0, itemAt(best, 0).value - made.value);
  const standing = winChancesIn(stateAt(game, turnEnd));
  const turn = { eventIndex, seat, standing, detail: { rack, made, stood, best, pointsLost } };
  const isAllKnown = !rack.includes(HIDDEN) && !attempt.exchanged.includes(HIDDEN);
  return isAllKnown ? { ...turn, grade: gradeOf(pointsLost), loss: pointsLost } : turn;
}

/** The move that the review would put first, but never an exchange that would end the game as a loss. */
export function bestMove(state: CrosswordState, seat: Seat, ranker: Ranker, budget: Budget): Move {
  const turn = turnOf(state, seat, ranker.generator);
  const endgame = endgameOf(state, seat, turn);
  if (endgame) return itemAt(endgameSearch(ranker, budget).solve(endgame, 1).best, 0);
  return ranker.best({ ...turn, mayExchange: turn.mayExchange && !scorelessTurnLoses(state, seat) });
}

function endgameSearch(ranker: Ranker, budget: Budget): EndgameSearch {
  return new EndgameSearch(ranker, new NodeBudget(ranker.generator, ENDGAME_NODES, budget));
}

function isMove(event: CrosswordEvent): event is MoveEvent {
  return ["played", "rejected", "exchanged", "passed"].includes(event.type);
}

/** The index of the next move. Draws, challenges and the end of the game all come before it. */
function endOfTurn({ events }: Game, eventIndex: number): number {
  const next = events.findIndex((event, index) => index > eventIndex && isMove(event));
  return next === -1 ? events.length : next;
}

function stateAt({ settings, seats, events }: Game, eventIndex: number): CrosswordState {
  return foldGame(crossword, settings, seats, events.slice(0, eventIndex));
}

/** A record may leave out of a rack even the tiles that the move uses. */
function rackShownBy(event: MoveEvent, noted: Tiles): Tiles {
  if (event.type === "passed") return noted;
  const used = event.type === "exchanged" ? knownTiles(event.tiles) : rackTiles(event.play.placements);
  const unnoted = without(used, noted);
  return unnoted + without(noted, hidden(unnoted.length));
}

function passWith(rack: Tiles): Move {
  return { placements: [], exchanged: "", leave: rack, score: 0, value: 0 };
}

function moveOf(event: MoveEvent, rack: Tiles): Move {
  if (event.type === "passed") return passWith(rack);
  if (event.type === "exchanged") {
    const leave = event.tiles.includes(HIDDEN) ? "" : without(rack, event.tiles);
    return { ...passWith(leave), exchanged: event.tiles };
  }
  const { placements, score } = event.play;
  return { placements, exchanged: "", leave: without(rack, rackTiles(placements)), score, value: score };
}

function compare(state: CrosswordState, seat: Seat, made: Move, ranker: Ranker, budget: Budget): Comparison {
  const turn = turnOf(state, seat, ranker.generator);
  if (playerAt(state, seat).rack.includes(HIDDEN)) {
    // Without the whole rack a leave cannot be valued, so nothing can be said against an exchange.
    return including(made, made.exchanged === "" ? ranker.topScoring(turn.grid, turn.rack, MOVES_SHOWN) : []);
  }

  const endgame = endgameOf(state, seat, turn);
  if (endgame) {
    const { best, asked = made } = endgameSearch(ranker, budget).solve(endgame, MOVES_SHOWN, made);
    return including(asked, best);
  }

  const best = ranker.rank(turn, MOVES_SHOWN);
  // Where a record gives only the number of tiles exchanged, they are taken to be the best ones.
  if (made.exchanged.includes(HIDDEN)) return { made: { ...made, value: ranker.bestExchange().value }, best };
  return including({ ...made, value: made.score + ranker.worthOfLeave(made.leave) }, best);
}

/** The move made may be missing from the bot's own list, as when the game was played by other words. */
function including(made: Move, found: readonly Move[]): Comparison {
  const others = found.filter((move) => !isSameMove(move, made));
  return { made, best: [made, ...others].sort(bestFirst).slice(0, MOVES_SHOWN) };
}

function valued(state: CrosswordState, move: Move): ValuedMove {
  // Adding 0 turns a rounded -0 into the 0 that JSON would bring back.
  return { move: turnMove(state, move), leave: move.leave, value: Math.round(move.value) + 0 };
}

function turnMove({ settings, board }: CrosswordState, move: Move): TurnMove {
  if (!isPlay(move)) return move.exchanged === "" ? { type: "pass" } : { type: "exchange", tiles: move.exchanged };
  return { type: "play", play: playOf(move, settings.language, board) };
}

function gradeOf(pointsLost: number): Grade {
  if (pointsLost >= LOSSES.blunder) return "blunder";
  if (pointsLost >= LOSSES.mistake) return "mistake";
  return pointsLost >= LOSSES.good ? "good" : "best";
}

function winChancesIn(state: CrosswordState): number[] {
  if (state.ending) {
    const wins = state.ending.places.map((place): number => (place === 1 ? 1 : 0));
    return wins.map((win) => win / sum(wins));
  }
  const prospects = state.players.map(({ score }, seat) => {
    if (state.resigned.includes(seat)) return -Infinity;
    return seat === state.toMove ? score + WORTH_OF_THE_TURN : score;
  });
  return winChances(prospects, unseenTiles(state, "spectator").length);
}
