import { randomInt } from "node:crypto";
import { parseFleet, writeFleet } from "../../games/battleship/fleet-string.ts";
import { battleship, fire } from "../../games/battleship/game.ts";
import { type Cell, parseCell, writeCell } from "../../games/battleship/grid.ts";
import { targetOf } from "../../games/battleship/state.ts";
import type { Seat } from "../../games/game.ts";
import type { HelpLine, Messages } from "../messages/en.ts";
import type { Client, Terminal } from "../terminal/client.ts";
import { keywordIn } from "../terminal/keywords.ts";
import { harmless } from "../terminal/screen.ts";
import { describeRefusal, isResult, noticeIn } from "../wording.ts";
import {
  type BattleshipMessage,
  BattleshipReader,
  FLEET,
  CALLER_SEAT as ME,
  LISTENER_SEAT as OPPONENT,
  writeMessage,
} from "./codec.ts";
import { drawGrids } from "./drawing.ts";
import { FleetDraft } from "./fleet-draft.ts";

/** The other fleet goes to the rules, which resolve shots with it. Nothing else reads it. */
export class BattleshipClient implements Client<BattleshipMessage> {
  readonly reader = new BattleshipReader();
  readonly help: readonly HelpLine[];
  /** There is no handshake. */
  readonly hasJoined = true;
  readonly #terminal: Terminal;
  readonly #messages: Messages;
  readonly #words: Messages["battleship"];
  readonly #draft: FleetDraft;
  readonly #state = battleship.initial({ fleet: FLEET, openFleets: true }, 2);
  /** The protocol cannot say that a game is won by default, or that a seat is refused, but the server's chat can. */
  #lastNotice: string | undefined;

  constructor(terminal: Terminal) {
    this.#terminal = terminal;
    this.#messages = terminal.messages;
    this.#words = terminal.messages.battleship;
    this.#draft = new FleetDraft(terminal.messages);
    this.help = this.#words.help;
  }

  get question(): string | undefined {
    const length = this.#draft.nextLength;
    if (length !== undefined) return this.#words.ship(length);
    return this.#isToShoot(ME) ? this.#words.yourShot : undefined;
  }

  /** There are no names, so a line of chat gives ours. It also takes the seat. */
  open(): void {
    this.say(this.#words.hello(this.#terminal.name));
    this.#terminal.screen.tell(this.#words.openFleets);
    this.#terminal.screen.tell(this.#words.placeShips);
    this.#terminal.redraw();
  }

  receive(message: BattleshipMessage): void {
    if (message.type === "chat") {
      this.#terminal.screen.relay(this.#words.opponent, message.text);
      this.#lastNotice = noticeIn(message.text);
    } else if (message.type === "fleet") {
      this.#receiveFleet(message.digits);
    } else if (this.#isToShoot(OPPONENT)) {
      this.#resolve(OPPONENT, message.cell);
    } else {
      throw new Error(this.#words.outOfTurn);
    }
  }

  /** Closing is how the other side resigns. */
  onHangUp(): void {
    const notice = this.#lastNotice;
    if (!notice) return;
    if (isResult(notice)) {
      this.#terminal.conclude(notice);
    } else if (!targetOf(this.#state, ME).placed) {
      throw new Error(this.#words.hungUp(harmless(notice)));
    }
  }

  enter(line: string): string | undefined {
    const length = this.#draft.nextLength;
    if (length !== undefined) return this.#place(line, length);
    if (!this.#isToShoot(ME)) return this.#messages.terminal.notYourTurn;
    const cell = parseCell(line);
    if (cell === undefined) return this.#words.typeShot;
    const mark = targetOf(this.#state, ME).marks[cell];
    if (mark === "cleared") return this.#messages.refusals.knownWater({ cell: writeCell(cell) });
    if (mark !== "unknown") return this.#messages.refusals.alreadyShot({ cell: writeCell(cell) });
    this.#send({ type: "shot", cell });
    this.#resolve(ME, cell);
    return undefined;
  }

  say(text: string): void {
    this.#send({ type: "chat", text });
  }

  draw(): string[] {
    const state = this.#state;
    return drawGrids(targetOf(state, OPPONENT), this.#draft.ships, targetOf(state, ME), this.#terminal);
  }

  #place(line: string, length: number): string | undefined {
    const draft = this.#draft;
    const keyword = keywordIn(line, ["random", "undo"], this.#messages);
    if (keyword === "random") {
      if (!draft.fillAtRandom((bound) => randomInt(bound))) return this.#words.noRoom;
    } else if (keyword === "undo") {
      if (!draft.ships.pop()) return this.#words.nothingToUndo;
    } else {
      const problem = draft.place(line, length);
      if (problem) return problem;
    }
    this.#terminal.redraw();
    if (draft.nextLength !== undefined) return undefined;
    battleship.evolve(this.#state, { type: "placed", seat: ME, ships: draft.ships });
    this.#send({ type: "fleet", digits: writeFleet(draft.ships) });
    this.#terminal.screen.tell(this.#words.placed);
    return undefined;
  }

  #receiveFleet(digits: string): void {
    const fleet = parseFleet(digits, FLEET);
    if (!fleet.ok) throw new Error(`${this.#words.badFleet} ${describeRefusal(fleet.refusal, this.#messages)}`);
    battleship.evolve(this.#state, { type: "placed", seat: OPPONENT, ships: fleet.value });
    this.#terminal.screen.tell(this.#words.opponentPlaced);
  }

  #isToShoot(seat: Seat): boolean {
    return battleship.phase(this.#state) === "move" && battleship.waitingOn(this.#state).includes(seat);
  }

  #resolve(seat: Seat, cell: Cell): void {
    const shot = this.#words[seat === ME ? "youShoot" : "opponentShoots"](writeCell(cell));
    const mark = targetOf(this.#state, seat).marks[cell];
    const isRepeatOnMast = mark === "hit" || mark === "sunk";
    for (const event of isRepeatOnMast ? [] : fire(this.#state, seat, cell)) {
      battleship.evolve(this.#state, event);
      if (event.type === "shot") this.#terminal.screen.tell(`${shot}: ${this.#words.results[event.result]}.`);
      if (event.type === "ended") this.#terminal.conclude(seat === ME ? this.#words.youWin : this.#words.opponentWins);
    }
    if (this.#isToShoot(ME)) this.#terminal.redraw();
  }

  #send(message: BattleshipMessage): void {
    this.#terminal.send(writeMessage(message));
  }
}
