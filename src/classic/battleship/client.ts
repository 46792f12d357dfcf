import { randomInt } from "node:crypto";
import { parseFleet, writeFleet } from "../../games/battleship/fleet-string.ts";
import { battleship, fire } from "../../games/battleship/game.ts";
import { type Cell, parseCell, writeCell } from "../../games/battleship/grid.ts";
import { targetOf } from "../../games/battleship/state.ts";
import type { Seat } from "../../games/game.ts";
import type { Client, HelpLine, Terminal } from "../terminal/client.ts";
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

const HELP: readonly HelpLine[] = [
  ["A1 across", "place the next ship; also A1 down, or by its ends: A1-A4"],
  ["undo", "take the last ship back"],
  ["random", "place the remaining ships at random"],
  ["B7", "shoot; a hit earns another shot"],
];

const RESULTS = { miss: "a miss", hit: "a hit", sunk: "hit and sunk" } as const;

/** The other fleet goes to the rules, which resolve shots with it. Nothing else reads it. */
export class BattleshipClient implements Client<BattleshipMessage> {
  readonly reader = new BattleshipReader();
  readonly help = HELP;
  /** There is no handshake. */
  readonly hasJoined = true;
  readonly #terminal: Terminal;
  readonly #draft = new FleetDraft();
  readonly #state = battleship.initial({ fleet: FLEET, openFleets: true }, 2);
  /** The protocol cannot say that a game is won by default, or that a seat is refused, but the server's chat can. */
  #lastNotice: string | undefined;

  constructor(terminal: Terminal) {
    this.#terminal = terminal;
  }

  get question(): string | undefined {
    const length = this.#draft.nextLength;
    if (length !== undefined) return `${length}-master`;
    return this.#isToShoot(ME) ? "your shot" : undefined;
  }

  /** There are no names, so a line of chat gives ours. It also takes the seat. */
  open(): void {
    this.say(`Hello, I am ${this.#terminal.name}.`);
    this.#terminal.screen.tell(
      "In this protocol the other side's program is sent your fleet, as yours is sent theirs.",
    );
    this.#terminal.screen.tell("Place your ships, longest first and not touching: A1 across, A1 down, or random.");
    this.#terminal.redraw();
  }

  receive(message: BattleshipMessage): void {
    if (message.type === "chat") {
      this.#terminal.screen.relay("Opponent", message.text);
      this.#lastNotice = noticeIn(message.text);
    } else if (message.type === "fleet") {
      this.#receiveFleet(message.digits);
    } else if (this.#isToShoot(OPPONENT)) {
      this.#resolve(OPPONENT, message.cell);
    } else {
      throw new Error("The other side shot out of turn, so the game cannot go on.");
    }
  }

  /** Closing is how the other side resigns. */
  onHangUp(): void {
    const notice = this.#lastNotice;
    if (!notice) return;
    if (isResult(notice)) {
      this.#terminal.conclude(notice);
    } else if (!targetOf(this.#state, ME).placed) {
      throw new Error(`The server has hung up, after saying: ${harmless(notice)}`);
    }
  }

  enter(line: string): string | undefined {
    const length = this.#draft.nextLength;
    if (length !== undefined) return this.#place(line, length);
    if (!this.#isToShoot(ME)) return "It is not your turn. To chat, start with say.";
    const cell = parseCell(line);
    if (cell === undefined) return "Type a cell from A1 to J10, or help.";
    const mark = targetOf(this.#state, ME).marks[cell];
    if (mark === "cleared") return `${writeCell(cell)} touches a sunk ship, so it must be water.`;
    if (mark !== "unknown") return `You have already shot at ${writeCell(cell)}.`;
    this.#send({ type: "shot", cell });
    this.#resolve(ME, cell);
    return undefined;
  }

  say(text: string): void {
    this.#send({ type: "chat", text });
  }

  draw(): string[] {
    const state = this.#state;
    return drawGrids(targetOf(state, OPPONENT), this.#draft.ships, targetOf(state, ME), this.#terminal.screen.paint);
  }

  #place(line: string, length: number): string | undefined {
    const draft = this.#draft;
    if (/^(r|random)$/i.test(line)) {
      draft.fillAtRandom((bound) => randomInt(bound));
    } else if (/^undo$/i.test(line)) {
      if (!draft.ships.pop()) return "There is no ship to take back.";
    } else {
      const problem = draft.place(line, length);
      if (problem) return problem;
    }
    this.#terminal.redraw();
    if (draft.nextLength !== undefined) return undefined;
    battleship.evolve(this.#state, { type: "placed", seat: ME, ships: draft.ships });
    this.#send({ type: "fleet", digits: writeFleet(draft.ships) });
    this.#terminal.screen.tell("Your fleet is placed. The opponent shoots first.");
    return undefined;
  }

  #receiveFleet(digits: string): void {
    const fleet = parseFleet(digits, FLEET);
    if (!fleet.ok) throw new Error(`The other side's fleet is against the rules. ${describeRefusal(fleet.refusal)}`);
    battleship.evolve(this.#state, { type: "placed", seat: OPPONENT, ships: fleet.value });
    this.#terminal.screen.tell("The opponent's fleet is placed.");
  }

  #isToShoot(seat: Seat): boolean {
    return battleship.phase(this.#state) === "move" && battleship.waitingOn(this.#state).includes(seat);
  }

  #resolve(seat: Seat, cell: Cell): void {
    const shooter = seat === ME ? "You shoot" : "The opponent shoots";
    const mark = targetOf(this.#state, seat).marks[cell];
    const isRepeatOnMast = mark === "hit" || mark === "sunk";
    for (const event of isRepeatOnMast ? [] : fire(this.#state, seat, cell)) {
      battleship.evolve(this.#state, event);
      if (event.type === "shot")
        this.#terminal.screen.tell(`${shooter} at ${writeCell(cell)}: ${RESULTS[event.result]}.`);
      if (event.type === "ended") this.#terminal.conclude(seat === ME ? "You win." : "The opponent wins.");
    }
    if (this.#isToShoot(ME)) this.#terminal.redraw();
  }

  #send(message: BattleshipMessage): void {
    this.#terminal.send(writeMessage(message));
  }
}
