import * as v from "valibot";
import type { BattleshipEvent } from "../../games/battleship/event.ts";
import { parseFleet, writeFleet } from "../../games/battleship/fleet-string.ts";
import type { Cell } from "../../games/battleship/grid.ts";
import { battleshipSettingsSchema } from "../../games/battleship/settings.ts";
import type { Ship } from "../../games/battleship/ship.ts";
import { type BattleshipState, targetOf } from "../../games/battleship/state.ts";
import type { TableEvent } from "../../table/events.ts";
import type { ClassicSeat, Follower } from "../classic-seat.ts";
import { withoutGraveAccents } from "../code-page.ts";
import type { Connection, Gateway } from "../connection.ts";
import { TIME_TO_SPEAK } from "../limits.ts";
import type { Messages } from "../messages/en.ts";
import { apartFromNotices, describeRefusal, NOTICE_PREFIX } from "../wording.ts";
import { type BattleshipMessage, BattleshipReader, CALLER_SEAT, LISTENER_SEAT, writeMessage } from "./codec.ts";

/**
 * There is no handshake, so a client takes the seat with its first message, and a mere connection starts nothing.
 * Nothing is ever acknowledged, so a refused move closes the connection: the two sides could not get back in step.
 */
export class BattleshipGateway implements Gateway<BattleshipMessage>, Follower<BattleshipState, BattleshipEvent> {
  readonly reader = new BattleshipReader();
  readonly #connection: Connection;
  readonly #messages: Messages;
  #classicSeat: ClassicSeat | undefined;
  /** A fleet that came before the table started. */
  #waitingFleet: readonly Ship[] | undefined;
  #isResultPlain = false;

  constructor(connection: Connection) {
    this.#connection = connection;
    this.#messages = connection.context.messages;
  }

  async greet(): Promise<void> {
    this.#connection.expectToJoinWithin(TIME_TO_SPEAK);
    const classicSeat = await this.#connection.watchTable(this);
    if (!classicSeat.ok) {
      return this.#connection.expel(
        classicSeat.refusal.code === "spectatorsBarred" ? { code: "alreadyStarted" } : classicSeat.refusal,
      );
    }
    this.#classicSeat = classicSeat.value;
    this.afterBatch(classicSeat.value);
  }

  async handle(message: BattleshipMessage): Promise<void> {
    const classicSeat = this.#classicSeat;
    if (!classicSeat) return;
    if (message.type === "shot") return this.#shoot(classicSeat, message.cell);
    if (message.type === "chat") return this.#say(classicSeat, message.text);

    const fleet = parseFleet(message.digits, v.parse(battleshipSettingsSchema, classicSeat.table.setup.settings).fleet);
    if (!fleet.ok) return this.#connection.expel(fleet.refusal);
    if (!(await this.#sit(classicSeat))) return;
    if (classicSeat.table.status === "open") this.#notify(this.#messages.notices.fleetHeld);
    this.#waitingFleet = fleet.value;
    await this.#place(classicSeat);
  }

  signOff(reason: string | undefined): void {
    if (reason && !this.#isResultPlain) this.#notify(reason);
  }

  onTable(event: TableEvent, classicSeat: ClassicSeat): void {
    const { table, visitor } = classicSeat;
    if (event.type === "withdrew")
      this.#notify(this.#messages.notices.withdrawals[event.reason](classicSeat.nameAt(event.seat)));
    if (event.type !== "said" || event.person === visitor.person) return;
    if (event.person === table.seats[LISTENER_SEAT]) this.#send({ type: "chat", text: apartFromNotices(event.text) });
    else this.#notify(this.#messages.notices.spectatorSays(table.members.get(event.person)?.name ?? "", event.text));
  }

  onGame(event: BattleshipEvent, state: BattleshipState): void {
    if (this.#classicSeat?.seat === undefined) return;
    const { ships } = targetOf(state, CALLER_SEAT);
    // Not before the client's own fleet is in, or it could place in reply.
    if (event.type === "placed" && ships && state.sides.every(({ placed }) => placed)) {
      this.#send({ type: "fleet", digits: writeFleet(ships) });
    }
    if (event.type === "shot" && event.seat === LISTENER_SEAT) this.#send({ type: "shot", cell: event.cell });
    if (event.type === "ended") this.#isResultPlain = event.reason === "fleetSunk";
  }

  afterBatch(classicSeat: ClassicSeat): void {
    const { status, seats } = classicSeat.table;
    if (classicSeat.seat === undefined && seats[CALLER_SEAT] !== undefined) {
      this.#connection.expel({ code: status === "open" ? "seatTaken" : "alreadyStarted" });
    } else if (this.#waitingFleet) {
      this.#connection.enqueue(() => this.#place(classicSeat));
    }
  }

  async #sit(classicSeat: ClassicSeat): Promise<boolean> {
    if (classicSeat.seat !== undefined) return true;
    const seated = await classicSeat.sitAs("", CALLER_SEAT);
    if (!seated.ok) this.#connection.expel(seated.refusal);
    return seated.ok;
  }

  async #place(classicSeat: ClassicSeat): Promise<void> {
    const ships = this.#waitingFleet;
    if (!ships || classicSeat.table.status === "open") return;
    this.#waitingFleet = undefined;
    const placed = await classicSeat.move({ type: "place", ships });
    if (!placed.ok) this.#connection.expel(placed.refusal);
  }

  async #shoot(classicSeat: ClassicSeat, cell: Cell): Promise<void> {
    // As in a peer that only looks the cell up, water shot again loses the turn, and a mast shot again keeps it.
    const shot = await classicSeat.move({ type: "shoot", cell, evenIfWater: true });
    if (!shot.ok && shot.refusal.code !== "alreadyShot") this.#connection.expel(shot.refusal);
  }

  async #say(classicSeat: ClassicSeat, text: string): Promise<void> {
    if (!(await this.#sit(classicSeat)) || text === "") return;
    const said = await classicSeat.submit({ type: "say", text });
    if (!said.ok) this.#notify(describeRefusal(said.refusal, this.#messages));
  }

  #notify(text: string): void {
    this.#send({ type: "chat", text: NOTICE_PREFIX + withoutGraveAccents(text) });
  }

  #send(message: BattleshipMessage): void {
    this.#connection.send(writeMessage(message));
  }
}
