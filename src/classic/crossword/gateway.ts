import type { CrosswordEvent } from "../../games/crossword/events.ts";
import { bagSize, type CrosswordState, waitingOn } from "../../games/crossword/state.ts";
import type { Seat } from "../../games/game.ts";
import type { Result } from "../../lib/result.ts";
import type { EventOf, TableEvent } from "../../table/events.ts";
import { seatOf, type Table } from "../../table/table.ts";
import type { ClassicSeat, Follower } from "../classic-seat.ts";
import type { Connection, Gateway } from "../connection.ts";
import { TIME_TO_GIVE_NAME, TIME_TO_WAIT_FOR_SEAT } from "../limits.ts";
import type { Messages } from "../messages/en.ts";
import { apartFromNotices, describeRefusal } from "../wording.ts";
import { Ballot } from "./ballot.ts";
import { type CrosswordMessage, type Frame, FrameReader, writeFrame } from "./codec.ts";
import { framesFor, notice, rackFrames } from "./event-frames.ts";

export class CrosswordGateway implements Gateway<CrosswordMessage>, Follower<CrosswordState, CrosswordEvent> {
  readonly reader = new FrameReader();
  readonly #connection: Connection;
  readonly #messages: Messages;
  readonly #ballot: Ballot;
  /** The number that the client has been given. */
  #seat: Seat | undefined;
  #classicSeat: ClassicSeat | undefined;
  #state: CrosswordState | undefined;
  /** By seat: the names that the client has been told. */
  readonly #names = new Map<Seat, string>();
  #announcedTurn: number | undefined;
  #answeredTurn: number | undefined;

  constructor(connection: Connection) {
    this.#connection = connection;
    this.#messages = connection.context.messages;
    this.#ballot = new Ballot(connection, (turn) => connection.enqueue(() => this.#acceptInSilence(turn)));
  }

  async greet(): Promise<void> {
    const seat = await promiseSeat(this.#connection);
    if (typeof seat !== "number") return this.#turnAway(seat);
    this.#seat = seat;
    this.#send({ type: "number", seat });
    this.#connection.expectToJoinWithin(TIME_TO_GIVE_NAME);
  }

  async handle(message: CrosswordMessage): Promise<void> {
    const seat = this.#seat;
    if (seat === undefined) return;
    if ("seat" in message && message.seat !== seat) {
      return this.#refuse(
        this.#messages.notices.youAre(seat + 1),
        message.type === "play" ? [{ type: "falls" }] : undefined,
      );
    }
    if (this.#classicSeat) return this.#execute(message, this.#classicSeat);
    if (message.type === "name") await this.#sit(message.name, seat);
  }

  signOff(reason: string | undefined): void {
    if (this.#seat !== undefined) this.#connection.context.promisedSeats.delete(this.#seat);
    if (reason) this.#send(notice(reason));
    if (this.#classicSeat?.table.status === "finished") this.#send({ type: "gameOver" });
  }

  onTable(event: TableEvent, classicSeat: ClassicSeat): void {
    if (classicSeat.seat === undefined) return;
    this.#classicSeat = classicSeat;
    this.#introduce(classicSeat);
    if (event.type === "said" && event.person !== classicSeat.visitor.person)
      this.#send(chatFrame(event, classicSeat.table, this.#messages));
    if (event.type === "withdrew" && event.reason !== "resigned") {
      this.#send(notice(this.#messages.notices.withdrawals[event.reason](classicSeat.nameAt(event.seat))));
      if (event.seat === classicSeat.seat) this.#send({ type: "resign", seat: event.seat });
    }
  }

  onGame(event: CrosswordEvent, state: CrosswordState): void {
    const classicSeat = this.#classicSeat;
    if (classicSeat?.seat !== undefined)
      this.#send(...framesFor(event, state, classicSeat.seat, (seat) => classicSeat.nameAt(seat), this.#messages));
  }

  afterBatch(_classicSeat: ClassicSeat, state: CrosswordState | undefined): void {
    this.#state = state;
    this.#prompt();
  }

  async #sit(name: string, seat: Seat): Promise<void> {
    const classicSeat = await this.#connection.watchTable(this);
    const seated = classicSeat.ok ? await classicSeat.value.sitAs(name, seat) : classicSeat;
    if (!seated.ok) {
      const hasStarted = ["alreadyStarted", "spectatorsBarred"].includes(seated.refusal.code);
      return this.#turnAway(hasStarted ? "underWay" : "noSeat");
    }
    if (seated.value !== name) this.#send(notice(this.#messages.notices.youPlayAs(seated.value)));
  }

  async #execute(message: CrosswordMessage, classicSeat: ClassicSeat): Promise<void> {
    switch (message.type) {
      case "chat":
        return this.#report(await classicSeat.submit({ type: "say", text: message.text }));
      case "play":
        return this.#move(classicSeat, { type: "play", placements: message.placements }, [{ type: "falls" }]);
      case "exchange": {
        const { tiles } = message;
        // The client has already taken the tiles off its rack.
        return this.#move(
          classicSeat,
          tiles === "" ? { type: "pass" } : { type: "exchange", tiles },
          rackFrames(tiles),
        );
      }
      case "vote":
        return this.#vote(this.#ballot.close(), message.accepts);
      case "resign":
        if (classicSeat.table.status === "open") return this.#connection.close();
        return this.#report(await classicSeat.submit({ type: "resign" }));
      case "unreadable":
        if (message.header === "S") this.#refuse(this.#messages.notices.unreadablePlay, [{ type: "falls" }]);
        if (message.header === "F") this.#refuse(this.#messages.notices.unreadableExchange, []);
    }
  }

  async #move(classicSeat: ClassicSeat, action: unknown, undoing: readonly Frame[]): Promise<void> {
    // A client that makes its move has put any earlier question aside.
    if (!this.#state?.pending) this.#ballot.close();
    const moved = await classicSeat.move(action);
    if (!moved.ok) this.#refuse(describeRefusal(moved.refusal, this.#messages), undoing);
  }

  /** A vote on a play that is already settled is stale, and the table ignores it. */
  async #vote(turn: number | undefined, accepts: boolean): Promise<void> {
    if (turn === undefined) return;
    this.#answeredTurn = turn;
    await this.#classicSeat?.submit({
      type: "move",
      turn,
      action: { type: "vote", vote: accepts ? "accept" : "refuse" },
    });
    this.#prompt();
  }

  async #acceptInSilence(turn: number): Promise<void> {
    if (turn === this.#state?.turn) this.#send(notice(this.#messages.notices.noVote));
    await this.#vote(turn, true);
  }

  /** With `undoing`, it is a move that is refused, and a client whose turn it is gets to try again. */
  #refuse(reason: string, undoing: readonly Frame[] | undefined): void {
    this.#send(...(undoing ?? []), notice(reason));
    if (!undoing || this.#state?.toMove !== this.#seat) return;
    this.#announcedTurn = undefined;
    this.#prompt();
  }

  #report(result: Result<unknown>): void {
    if (!result.ok) this.#send(notice(describeRefusal(result.refusal, this.#messages)));
  }

  /** Asks for a vote or a move, or says whose move it is. */
  #prompt(): void {
    const [state, classicSeat] = [this.#state, this.#classicSeat];
    if (!state || state.ending || classicSeat?.seat === undefined || !this.#connection.isOpen) return;
    const isAwaited = waitingOn(state).includes(classicSeat.seat);
    if (state.pending) {
      const words = state.pending.play.words.map(({ word }) => word);
      const isDue = isAwaited && this.#answeredTurn !== state.turn;
      if (isDue) this.#ballot.ask({ type: "question", seat: state.pending.seat, words }, state.turn);
      return;
    }
    if (this.#announcedTurn === state.turn) return;
    this.#announcedTurn = state.turn;
    if (isAwaited) {
      if (!state.lastPlay) this.#send({ type: "firstWord" });
      this.#send({ type: "yourMove" });
    } else {
      const mover = classicSeat.nameAt(state.toMove);
      this.#send(notice(this.#messages.notices.toMove(mover, bagSize(state))));
    }
  }

  /** Brings the client's list of the other players up to date. */
  #introduce(classicSeat: ClassicSeat): void {
    const { table } = classicSeat;
    for (const seat of table.seats.keys()) {
      const name = table.seats[seat] === undefined ? undefined : classicSeat.nameAt(seat);
      if (seat === this.#seat || name === this.#names.get(seat)) continue;
      if (name === undefined) this.#names.delete(seat);
      else this.#names.set(seat, name);
      this.#send(name === undefined ? { type: "resign", seat } : { type: "name", seat, name });
    }
  }

  #turnAway(refusal: "underWay" | "noSeat"): void {
    this.#send({ type: refusal });
    this.#connection.close();
  }

  #send(...frames: readonly Frame[]): void {
    for (const frame of frames) this.#connection.send(writeFrame(frame));
  }
}

function chatFrame({ person, text }: EventOf<"said">, table: Table, { notices }: Messages): Frame {
  const seat = seatOf(table, person);
  if (seat !== undefined) return { type: "chat", seat, text: apartFromNotices(text) };
  return notice(notices.spectatorSays(table.members.get(person)?.name ?? "", text));
}

const RETRY_DELAY = TIME_TO_WAIT_FOR_SEAT / 20;

/**
 * Promises a new client the first free seat after the host's, or says why not. If that seat is promised already, it
 * waits a moment: the other connection may be a check of the port, whose hanging up has yet to be read.
 */
async function promiseSeat(connection: Connection): Promise<Seat | "underWay" | "noSeat"> {
  const { tables, table, promisedSeats, clock } = connection.context;
  const givesUpAt = clock.now() + TIME_TO_WAIT_FOR_SEAT;
  for (;;) {
    const outline = await tables.outline(table);
    if (!outline.ok || !connection.isOpen) return "noSeat";
    if (outline.value.status !== "open") return "underWay";

    const freeSeats = outline.value.freeSeats.filter((free) => free > 0);
    const seat = freeSeats.find((free) => !promisedSeats.has(free));
    if (seat === freeSeats[0] || clock.now() >= givesUpAt) {
      if (seat !== undefined) promisedSeats.add(seat);
      return seat ?? "noSeat";
    }
    await connection.sleep(RETRY_DELAY);
  }
}
