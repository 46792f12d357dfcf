import { isDeepStrictEqual } from "node:util";
import * as v from "valibot";
import type { Seat } from "../../games/game.ts";
import { cellAt, type Geometry, geometryOf, isOnBoard, type Point, pointOf } from "../../games/gomoku/geometry.ts";
import { settingsSchema, sideOf } from "../../games/gomoku/settings.ts";
import type { GomokuEvent, GomokuState } from "../../games/gomoku/state.ts";
import { type Result, refuse } from "../../lib/result.ts";
import type { TableEvent } from "../../table/events.ts";
import { type Table, waitingOn } from "../../table/table.ts";
import type { ClassicSeat, Follower } from "../classic-seat.ts";
import type { Connection, Gateway } from "../connection.ts";
import { MOST_EARLY_MOVES, TIME_TO_ASK_TO_JOIN } from "../limits.ts";
import type { Messages } from "../messages/en.ts";
import { apartFromNotices, describeRefusal, NOTICE_PREFIX } from "../wording.ts";
import { AnnouncedMembers } from "./announced-members.ts";
import {
  CAUSES,
  type Element,
  type GomokuMessage,
  GomokuReader,
  LONGEST_FROM_CLIENT,
  type Mode,
  type Move,
  NO_ID,
  writeElement,
} from "./codec.ts";
import { serverMachine } from "./states.ts";

const CAUSE_OF: Readonly<Record<string, number>> = {
  nameEmpty: CAUSES.badRequest,
  nameTooLong: CAUSES.badRequest,
  nameTaken: CAUSES.nameTaken,
  alreadyStarted: CAUSES.alreadyStarted,
};

const placedSchema = v.object({ type: v.literal("placed"), seat: v.number(), cell: v.number() });

export class GomokuGateway implements Gateway<GomokuMessage>, Follower<GomokuState, GomokuEvent> {
  readonly reader = new GomokuReader(LONGEST_FROM_CLIENT);
  readonly #connection: Connection;
  readonly #messages: Messages;
  readonly #machine = serverMachine();
  /** From the acceptance of a request until the client withdraws. */
  #joined: { readonly classicSeat: ClassicSeat; readonly announced: AnnouncedMembers } | undefined;
  /** Oldest first. Each is judged when its turn comes. */
  #earlyMoves: Point[] = [];
  /** Where the timer has played for the client since the client last played. */
  #timerMove: Point | undefined;

  constructor(connection: Connection) {
    this.#connection = connection;
    this.#messages = connection.context.messages;
  }

  /** Does not wait for the client's start tag, which a Qt writer may leave unfinished until it has more to say. */
  async greet(): Promise<void> {
    const { tables, table } = this.#connection.context;
    this.#openStream();
    this.#connection.expectToJoinWithin(TIME_TO_ASK_TO_JOIN);
    const outline = await tables.outline(table);
    if (!outline.ok) return this.#connection.expel(outline.refusal);
    const { setup, status } = outline.value;
    const settings = v.parse(settingsSchema, setup.settings);
    this.#send({
      type: "settings",
      row: settings.row,
      scale: sideOf(settings) / settings.row,
      players: setup.seats,
      timer: setup.clock.kind === "perMove" ? setup.clock.seconds : 0,
      playing: status !== "open",
    });
  }

  async handle(message: GomokuMessage): Promise<void> {
    switch (message.type) {
      case "stream":
        this.#machine.fire("stream");
        return;
      case "joinRequest":
        if (this.#machine.fire("joinRequest")) return this.#join(message.mode, message.name);
        return this.#send({ type: "joinNAK", cause: CAUSES.badRequest });
      case "playerLeft":
        return this.#withdraw(message.id);
      case "chatMessage":
        return this.#say(message.text);
      case "move":
        return this.#receiveMove(message);
      case "close":
        return this.#connection.close();
      case "unreadable":
        if (message.name === "joinRequest") this.#send({ type: "joinNAK", cause: CAUSES.badRequest });
        if (message.name === "move") this.#connection.close(this.#messages.notices.unreadableMove);
    }
  }

  signOff(reason: string | undefined): void {
    this.#openStream();
    if (reason) this.#notify(reason);
    this.#send({ type: "close" });
    this.#machine.close();
  }

  onTable(event: TableEvent, classicSeat: ClassicSeat): void {
    // A newcomer's seat is in the next entry.
    if (event.type === "joined") return;
    if (event.type !== "said" || !this.#joined) this.#updateMembers(classicSeat);
    if (!this.#joined) return;
    const { table, visitor } = classicSeat;
    if (event.type === "started") this.#start(table);
    if (event.type === "timedOut") this.#notify(this.#messages.notices.timeUp(classicSeat.nameAt(event.seat)));
    if (event.type === "withdrew" && event.reason !== "resigned") {
      this.#notify(this.#messages.notices.withdrawals[event.reason](classicSeat.nameAt(event.seat)));
    }
    if (event.type === "said" && event.person !== visitor.person) {
      const line = `${table.members.get(event.person)?.name}: ${event.text}`;
      this.#send({ type: "chatMessage", text: apartFromNotices(line) });
    }
  }

  onGame(event: GomokuEvent, state: GomokuState, isOwn: boolean): void {
    if (!this.#joined) return;
    if (event.type === "withdrew") this.#send({ type: "playerLeft", id: event.seat });
    if (event.type !== "placed") return;
    const point = pointOf(geometryOf(state.settings), event.cell);
    if (event.seat === this.#joined.classicSeat.seat) this.#timerMove = isOwn ? undefined : point;
    if (!isOwn) this.#send({ type: "move", player: event.seat, point });
  }

  afterBatch(classicSeat: ClassicSeat): void {
    if (classicSeat.log.at(-1)?.event.type === "joined") this.#updateMembers(classicSeat);
    const isMyTurn = classicSeat.seat !== undefined && waitingOn(classicSeat.table).includes(classicSeat.seat);
    this.#machine.fire(isMyTurn ? "beginTurn" : "endTurn");
    if (isMyTurn && this.#earlyMoves.length > 0) this.#connection.enqueue(() => this.#playWaitingMove(classicSeat));
  }

  #openStream(): void {
    if (this.#machine.fire("greet")) this.#send({ type: "stream" });
  }

  async #join(mode: Mode, name: string): Promise<void> {
    const classicSeat = await this.#connection.watchTable(this);
    const joined = classicSeat.ok ? await enter(classicSeat.value, mode, name) : classicSeat;
    if (joined.ok) return;
    if (classicSeat.ok) await classicSeat.value.leave();
    // A table without spectators will not even be looked at once it has started.
    const code =
      mode === "player" && joined.refusal.code === "spectatorsBarred" ? "alreadyStarted" : joined.refusal.code;
    this.#send({ type: "joinNAK", cause: CAUSE_OF[code] ?? CAUSES.noSeat });
  }

  #updateMembers(classicSeat: ClassicSeat): void {
    if (this.#joined) this.#send(...this.#joined.announced.update(classicSeat));
    else if (classicSeat.hasJoined && this.#machine.fire("accept")) this.#accept(classicSeat);
  }

  #accept(classicSeat: ClassicSeat): void {
    const { table } = classicSeat;
    const announced = new AnnouncedMembers(classicSeat.visitor.person);
    this.#joined = { classicSeat, announced };
    this.#send({ type: "joinACK", id: classicSeat.seat ?? NO_ID }, ...announced.update(classicSeat));
    if (!table.match) return;
    this.#start(table);
    for (const [id, { withdrew }] of table.match.players.entries()) {
      if (withdrew) this.#send({ type: "playerLeft", id });
    }
    this.#send({ type: "history", moves: movesSoFar(classicSeat) });
  }

  /** The settings have promised a number of players, so a seat that the host started without is said to have left. */
  #start({ seats, setup }: Table): void {
    if (!this.#machine.fire("start")) return;
    this.#send({ type: "startGame" });
    for (let id = seats.length; id < setup.seats; id++) this.#send({ type: "playerLeft", id });
  }

  async #withdraw(id: number): Promise<void> {
    const classicSeat = this.#joined?.classicSeat;
    if (classicSeat && id !== NO_ID && id !== classicSeat.seat)
      return this.#notify(this.#messages.notices.onlyYourself);
    if (!this.#machine.fire("playerLeft")) return;
    this.#joined = undefined;
    this.#earlyMoves = [];
    this.#connection.expectToJoinWithin(TIME_TO_ASK_TO_JOIN);
    await classicSeat?.leave();
  }

  async #say(text: string): Promise<void> {
    if (!this.#joined || !this.#machine.fire("chatMessage")) return;
    const said = await this.#joined.classicSeat.submit({ type: "say", text });
    if (!said.ok) this.#notify(describeRefusal(said.refusal, this.#messages));
  }

  async #receiveMove({ player, point }: Move): Promise<void> {
    const classicSeat = this.#joined?.classicSeat;
    if (!classicSeat || !this.#machine.allows("move")) return this.#connection.expel({ code: "notStarted" });
    if (classicSeat.seat === undefined) return this.#connection.expel({ code: "notSeated" });
    if (player !== classicSeat.seat) return this.#connection.close(this.#messages.notices.youAre(classicSeat.seat));
    await this.#playWaitingMove(classicSeat);
    if (this.#earlyMoves.length >= MOST_EARLY_MOVES)
      return this.#connection.close(this.#messages.notices.tooManyEarlyMoves(MOST_EARLY_MOVES));
    if (!this.#wasMadeByTimer(point)) this.#earlyMoves.push(point);
    await this.#playWaitingMove(classicSeat);
  }

  /** A late move is often the very one that the timer has made, as when both block a threat. It is then done with. */
  #wasMadeByTimer(point: Point): boolean {
    return isDeepStrictEqual(point, this.#timerMove);
  }

  async #playWaitingMove(classicSeat: ClassicSeat): Promise<void> {
    const [point] = this.#earlyMoves;
    if (!point || this.#machine.state !== "AwaitingMove") return;
    this.#machine.fire("move");
    this.#earlyMoves.shift();
    const geometry = geometryAt(classicSeat.table);
    if (!isOnBoard(geometry, point)) return this.#connection.expel({ code: "offBoard" });
    const moved = await classicSeat.move({ type: "place", cell: cellAt(geometry, point) });
    if (moved.ok) return;
    if (moved.refusal.code !== "staleTurn") return this.#connection.expel(moved.refusal);
    // The timer got there first. The client cannot tell this from a move that arrived just after it: both are early.
    if (!this.#wasMadeByTimer(point)) this.#earlyMoves.unshift(point);
    this.afterBatch(classicSeat);
  }

  #notify(text: string): void {
    this.#send({ type: "chatMessage", text: NOTICE_PREFIX + text });
  }

  #send(...elements: readonly Element[]): void {
    for (const element of elements) this.#connection.send(writeElement(element));
  }
}

async function enter(classicSeat: ClassicSeat, mode: Mode, name: string): Promise<Result<unknown>> {
  const { table } = classicSeat;
  if (table.status === "finished") return refuse("alreadyStarted");
  if (mode === "spectator") {
    return table.options.spectators ? classicSeat.submit({ type: "join", name }) : refuse("spectatorsBarred");
  }
  if (table.status !== "open") return refuse("alreadyStarted");
  const seat = seatForClient(table);
  if (seat === undefined) return refuse("tableFull");
  const joined = await classicSeat.submit({ type: "join", name, sit: true, seat });
  const wasBeaten = !joined.ok && joined.refusal.code === "seatTaken" && classicSeat.table.seats[seat] !== undefined;
  return wasBeaten ? enter(classicSeat, mode, name) : joined;
}

/** The first seat is given last, and is kept while the table waits for its host to open the link. */
function seatForClient({ seats, host }: Table): Seat | undefined {
  const seat = seats.indexOf(undefined, 1);
  if (seat > 0) return seat;
  return seats[0] === undefined && host !== undefined ? 0 : undefined;
}

function geometryAt({ setup }: Table): Geometry {
  return geometryOf(v.parse(settingsSchema, setup.settings));
}

function movesSoFar({ table, log }: ClassicSeat): Move[] {
  const geometry = geometryAt(table);
  return log.flatMap(({ event }) => {
    if (event.type !== "game" || !v.is(placedSchema, event.event)) return [];
    return [{ player: event.event.seat, point: pointOf(geometry, event.event.cell) }];
  });
}
