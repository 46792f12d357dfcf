import { type Cell, cellAt, createGeometry, type Geometry, isOnBoard, pointOf } from "../../games/gomoku/geometry.ts";
import { EMPTY } from "../../games/gomoku/state.ts";
import type { Random } from "../../lib/random.ts";
import { NOBODY, type Position } from "./board.ts";
import { type Choice, Duel } from "./duel.ts";
import { PROFILES } from "./levels.ts";
import { NodeBudget } from "./node-budget.ts";
import { strongestOpening } from "./opening.ts";
import { PatternBoard } from "./pattern-board.ts";
import { PiskvorkInfo } from "./piskvork-info.ts";
import { flatBoardFor } from "./position.ts";
import { Transpositions } from "./transpositions.ts";

const ROW = 5;
const SIDES = { min: ROW, max: 100 } as const;

const NODES_FOR_ONLY_MOVE = 200;

const [OWN, OPPONENT] = [0, 1];
/** The holders of the fields 1, 2 and 3 of `BOARD`. */
const FIELD_HOLDERS = [OWN, OPPONENT, NOBODY];

/** Three stones by a corner that leave the sides about even, for the Swap2 opening. */
const SWAP2_OPENING = [
  [2, 2],
  [4, 4],
  [3, 4],
] as const;

/** Something the manager asked that cannot be done. It is answered with `ERROR`. */
class ProtocolError extends Error {}

/** A command that goes on over several lines, until `DONE`. */
interface Listing {
  readonly command: "BOARD" | "SWAP2BOARD";
  readonly lines: string[];
  readonly receivedAt: number;
}

/** The engine's side of the Piskvork (Gomocup) protocol: a line in, and at most one line out. */
export class PiskvorkEngine {
  readonly #version: string;
  readonly #random: Random;
  readonly #info = new PiskvorkInfo();
  #game: { readonly geometry: Geometry; readonly stones: Int8Array } | undefined;
  /** Kept from move to move, for as long as the board and the rule stay the same. */
  #memory: { readonly table: Transpositions; readonly exact: boolean } | undefined;
  #listing: Listing | undefined;
  #hasEnded = false;

  constructor(version: string, random: Random) {
    this.#version = version;
    this.#random = random;
  }

  get hasEnded(): boolean {
    return this.#hasEnded;
  }

  answer(line: string): string | undefined {
    const [, word, parameters = ""] = /^(\S+)\s*(.*)$/.exec(line.trim()) ?? [];
    if (!word) return undefined;
    const command = word.toUpperCase();
    try {
      if (this.#listing && command !== "END") return this.#continueListing(this.#listing, command, line);
      return this.#execute(command, parameters);
    } catch (error) {
      if (error instanceof ProtocolError) return `ERROR ${error.message}`;
      throw error;
    }
  }

  #execute(command: string, parameters: string): string | undefined {
    const receivedAt = performance.now();
    switch (command) {
      case "START":
        return this.#start(...parseNumbers(parameters, 1).flatMap((side) => [side, side]));
      case "RECTSTART":
        return this.#start(...parseNumbers(parameters, 2));
      case "RESTART":
        return this.#start(this.#started.geometry.width, this.#started.geometry.height);
      case "BEGIN":
        return this.#play(this.#think(receivedAt).cell);
      case "TURN":
        this.#checkRule();
        this.#started.stones[this.#freeCell(parameters)] = OPPONENT;
        return this.#play(this.#think(receivedAt).cell);
      case "PLAY":
        return this.#play(this.#freeCell(parameters));
      case "TAKEBACK":
        return this.#takeBack(parameters);
      case "BOARD":
      case "SWAP2BOARD":
        this.#listing = { command, lines: [], receivedAt };
        return undefined;
      case "INFO":
        this.#info.note(parameters);
        return undefined;
      case "ABOUT":
        return `name="Stolik", version="${this.#version}"`;
      case "END":
        this.#hasEnded = true;
        return undefined;
      default:
        return "UNKNOWN This is not a command of the protocol.";
    }
  }

  get #started(): { readonly geometry: Geometry; readonly stones: Int8Array } {
    if (!this.#game) throw new ProtocolError("There is no board yet: send START first.");
    return this.#game;
  }

  #start(width = 0, height = 0): string {
    if (Math.min(width, height) < SIDES.min || Math.max(width, height) > SIDES.max) {
      throw new ProtocolError(`A side of the board must be from ${SIDES.min} to ${SIDES.max}.`);
    }
    const geometry = createGeometry({ width, height, depth: 1, row: ROW, diagonals: true });
    const stones = new Int8Array(geometry.cellCount).fill(EMPTY);
    // The first board loads the network, which should not take the first move's time.
    flatBoardFor({ geometry, players: 2, stones, exact: false }, PROFILES.expert);
    this.#game = { geometry, stones };
    this.#memory = undefined;
    this.#info.startMatch();
    return "OK";
  }

  #continueListing(listing: Listing, command: string, line: string): string | undefined {
    if (command !== "DONE") {
      // More lines than cells must repeat one, so the rest need not be kept to refuse them.
      if (listing.lines.length <= SIDES.max ** 2) listing.lines.push(line);
      return undefined;
    }
    this.#listing = undefined;
    if (listing.command === "SWAP2BOARD") return this.#answerSwap2(listing);
    this.#setStones(listing.lines.map((stone) => parseNumbers(stone, 3)));
    return this.#play(this.#think(listing.receivedAt).cell);
  }

  /** Each stone is a column, a row and a field. A list with a fault changes nothing. */
  #setStones(listed: readonly (readonly number[])[]): void {
    const { geometry } = this.#started;
    const stones = new Int8Array(geometry.cellCount).fill(EMPTY);
    for (const [x, y, field = 0] of listed) {
      const cell = this.#cellAt(x, y);
      const holder = FIELD_HOLDERS[field - 1];
      if (holder === undefined) throw new ProtocolError("The field of a stone must be 1, 2 or 3.");
      if (stones[cell] !== EMPTY && holder !== NOBODY) throw new ProtocolError(`${x},${y} is listed twice.`);
      stones[cell] = holder;
    }
    this.#game = { geometry, stones };
  }

  /** With no stones it offers three. Otherwise it is the second colour's turn, and it takes the better side. */
  #answerSwap2({ lines, receivedAt }: Listing): string {
    const listed = lines.length > 0 ? lines.map((stone) => parseNumbers(stone, 2)) : SWAP2_OPENING;
    this.#setStones(listed.map((stone, index) => [...stone, (listed.length - index) % 2 === 0 ? 1 : 2]));
    if (lines.length === 0) return SWAP2_OPENING.map((stone) => stone.join(",")).join(" ");
    const { cell, score } = this.#think(receivedAt);
    return score < 0 ? "SWAP" : this.#play(cell);
  }

  #takeBack(parameters: string): string {
    const cell = this.#cellAt(...parseNumbers(parameters, 2));
    if (this.#started.stones[cell] === EMPTY) throw new ProtocolError(`There is no stone on ${this.#write(cell)}.`);
    this.#started.stones[cell] = EMPTY;
    return "OK";
  }

  #think(receivedAt: number): Choice {
    const { geometry, stones } = this.#started;
    const { exact, tableCapacity } = this.#info;
    this.#checkRule();
    if (!stones.includes(EMPTY)) throw new ProtocolError("The board is full.");
    const position: Position = { geometry, players: 2, stones, exact };
    if (stones.every((holder) => holder === EMPTY)) return { cell: strongestOpening(position, this.#random), score: 0 };

    if (this.#memory?.exact !== exact) this.#memory = { table: new Transpositions(tableCapacity), exact };
    const board = flatBoardFor(position, PROFILES.expert) ?? new PatternBoard(position);
    const duel = new Duel(board, this.#memory.table);
    const candidates = duel.sensibleMoves().map((cell) => ({ cell, bonus: 0 }));
    const nodes = candidates.length === 1 ? NODES_FOR_ONLY_MOVE : Infinity;
    const nodeBudget = new NodeBudget(board, { nodes, deadline: receivedAt + this.#info.timeForMove });
    const choice = duel.best(candidates, PROFILES.expert, nodeBudget);
    this.#info.spend(performance.now() - receivedAt);
    return choice;
  }

  /** The protocol allows no answer to `INFO`, so a rule is refused when a move is asked for. */
  #checkRule(): void {
    const rule = this.#info.unsupportedRule;
    if (rule) throw new ProtocolError(`The ${rule} rule is not supported.`);
  }

  #play(cell: Cell): string {
    this.#started.stones[cell] = OWN;
    return this.#write(cell);
  }

  #write(cell: Cell): string {
    const { x, y } = pointOf(this.#started.geometry, cell);
    return `${x},${y}`;
  }

  #freeCell(parameters: string): Cell {
    const cell = this.#cellAt(...parseNumbers(parameters, 2));
    if (this.#started.stones[cell] !== EMPTY) throw new ProtocolError(`${this.#write(cell)} is taken.`);
    return cell;
  }

  #cellAt(x = 0, y = 0): Cell {
    const { geometry } = this.#started;
    if (!isOnBoard(geometry, { x, y, z: 0 })) throw new ProtocolError(`${x},${y} is off the board.`);
    return cellAt(geometry, { x, y, z: 0 });
  }
}

function parseNumbers(text: string, count: number): number[] {
  const parts = text.trim().split(/\s*,\s*|\s+/);
  if (parts.length === count && parts.every((part) => /^-?\d+$/.test(part))) return parts.map(Number);
  throw new ProtocolError(
    count === 1 ? "Expected a whole number." : `Expected ${count} whole numbers with commas between.`,
  );
}
