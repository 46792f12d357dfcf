import { isDeepStrictEqual } from "node:util";
import * as v from "valibot";
import type { Seat } from "../../games/game.ts";
import { gomoku } from "../../games/gomoku/game.ts";
import { type Cell, geometryOf, pointOf } from "../../games/gomoku/geometry.ts";
import { parseCell, writeCell } from "../../games/gomoku/notation.ts";
import { hasPathGoal, settingsSchema, sideOf } from "../../games/gomoku/settings.ts";
import type { GomokuState } from "../../games/gomoku/state.ts";
import { range } from "../../lib/list.ts";
import { MOST_EARLY_MOVES } from "../limits.ts";
import type { HelpLine, Messages } from "../messages/en.ts";
import type { Client, Terminal } from "../terminal/client.ts";
import { keywordIn } from "../terminal/keywords.ts";
import { harmless } from "../terminal/screen.ts";
import { describeRefusal, describeResult, isResult, noticeIn } from "../wording.ts";
import {
  CAUSES,
  type Element,
  type GomokuMessage,
  GomokuReader,
  LONGEST_FROM_SERVER,
  type Move,
  NO_ID,
  type Settings,
  writeElement,
} from "./codec.ts";
import { drawLayers, drawStone, layersAround, layersInUse } from "./drawing.ts";
import { Replica } from "./replica.ts";
import { clientMachine } from "./states.ts";

export class GomokuClient implements Client<GomokuMessage> {
  readonly reader = new GomokuReader(LONGEST_FROM_SERVER);
  readonly help: readonly HelpLine[];
  readonly #terminal: Terminal;
  readonly #messages: Messages;
  readonly #words: Messages["gomoku"];
  readonly #machine = clientMachine();
  readonly #names = new Map<Seat, string>();
  /** Moves wait here, oldest first, until it is their player's turn. */
  readonly #earlyMoves: Move[] = [];
  #replica: Replica | undefined;
  #id = NO_ID;
  #hasJoined = false;
  /** Our newest move, until another player's shows that the server has taken it. */
  #unconfirmed: Move | undefined;
  #lastNotice: string | undefined;

  constructor(terminal: Terminal) {
    this.#terminal = terminal;
    this.#messages = terminal.messages;
    this.#words = terminal.messages.gomoku;
    this.help = this.#words.help;
    this.#machine.fire("connect");
  }

  get hasJoined(): boolean {
    return this.#hasJoined;
  }

  get question(): string | undefined {
    return this.#machine.state === "Playing" ? this.#messages.terminal.yourMove : undefined;
  }

  open(): void {
    this.#machine.fire("connected");
    this.#machine.fire("openStream");
    this.#send({ type: "stream" });
  }

  receive(message: GomokuMessage): void {
    if (message.type === "unreadable" && ["move", "history", "settings"].includes(message.name)) {
      throw new Error(this.#words.unreadable(message.name));
    }
    if (message.type === "unreadable" || message.type === "joinRequest") return;
    if (message.type === "close") this.#close();
    else if (message.type === "chatMessage") this.#onChat(message.text);
    else if (this.#machine.fire(message.type)) this.#onMessage(message);
    this.#advance();
  }

  enter(line: string): string | undefined {
    const replica = this.#replica;
    const [word = "", ...rest] = line.split(" ");
    if (replica && keywordIn(word, ["layers"], this.#messages)) return this.#showLayers(replica, rest.join(" "));
    if (this.#terminal.spectate) return this.#words.onlyWatching;
    if (!replica || !this.question) return this.#messages.terminal.notYourTurn;

    const cell = parseCell(replica.geometry, line);
    if (!cell.ok && cell.refusal.code === "notACell") return this.#words.typeCell;
    const placed = cell.ok ? replica.place(this.#id, cell.value) : cell;
    if (!placed.ok) return describeRefusal(placed.refusal, this.#messages);
    this.#unconfirmed = { player: this.#id, point: pointOf(replica.geometry, placed.value) };
    this.#send({ type: "move", ...this.#unconfirmed });
    this.#announce(replica, this.#id, placed.value);
    this.#advance();
    return undefined;
  }

  say(text: string): void {
    this.#send({ type: "chatMessage", text });
  }

  leave(): void {
    if (this.#machine.state === "Closed") return;
    if (this.#machine.fire("withdraw")) this.#send({ type: "playerLeft", id: NO_ID });
    this.#close();
  }

  /** A server may end a game sooner than our rules would, and then its word is taken. */
  onHangUp(): void {
    if (this.#lastNotice && isResult(this.#lastNotice)) this.#terminal.conclude(this.#lastNotice);
  }

  draw(): string[] {
    const state = this.#replica?.state;
    if (!state) return [];
    const layers = state.goals.length > 0 ? layersInUse(state) : layersAround(state, undefined, this.#terminal);
    return [...drawLayers(state, layers, this.#terminal), this.#key(state)];
  }

  #close(): void {
    this.#send({ type: "close" });
    this.#machine.close();
    this.#terminal.hangUp();
  }

  #onMessage(message: Element): void {
    const { screen } = this.#terminal;
    switch (message.type) {
      case "settings":
        this.#askToJoin(message);
        break;
      case "joinNAK":
        throw new Error(this.#words.cannotJoin(this.#describeCause(message.cause)));
      case "joinACK":
        this.#id = message.id;
        this.#hasJoined = true;
        this.#names.set(message.id, this.#terminal.name);
        screen.tell(message.id === NO_ID ? this.#words.youWatch : this.#messages.notices.youAre(message.id + 1));
        break;
      case "playerJoined":
        this.#names.set(message.id, harmless(message.name));
        screen.tell(
          message.id === NO_ID
            ? this.#words.watches(message.name)
            : this.#messages.terminal.isPlayer(message.name, message.id + 1),
        );
        break;
      case "playerLeft":
        this.#onPlayerLeft(message.id);
        break;
      case "startGame":
        screen.tell(this.#words.underWay);
        this.#terminal.redraw();
        break;
      case "history":
        if (!this.#replica?.adopt(message.moves)) throw new Error(this.#words.badHistory);
        this.#terminal.redraw();
        break;
      case "move":
        this.#queue(message);
    }
  }

  #describeCause(cause: number): string {
    const sentences: Readonly<Record<string, string>> = this.#words.causes;
    const [name = ""] = Object.entries(CAUSES).find(([, number]) => number === cause) ?? [];
    return sentences[name] ?? this.#words.otherCause(cause);
  }

  /** In any state, since chat is also how a server says why it closes. */
  #onChat(text: string): void {
    this.#terminal.screen.relay(undefined, text);
    this.#lastNotice = noticeIn(text);
  }

  #askToJoin({ row, scale, players, timer }: Settings): void {
    const settings = v.safeParse(settingsSchema, { rules: "classic", row, scale });
    const seats = settings.success && gomoku.seatRange(settings.output);
    if (!settings.success || !seats || players < seats.min || players > seats.max) {
      throw new Error(this.#words.badSettings);
    }
    this.#replica = new Replica(settings.output, players);
    const { screen, spectate, name } = this.#terminal;
    const goal = hasPathGoal(settings.output) ? this.#words.rowOrPathWins(row) : this.#words.rowWins(row);
    screen.tell(`${this.#words.cube(sideOf(settings.output))} ${goal}`);
    if (timer > 0) screen.tell(this.#words.timer(timer));
    this.#machine.fire("askToJoin");
    this.#send({ type: "joinRequest", mode: spectate ? "spectator" : "player", name });
  }

  #onPlayerLeft(id: number): void {
    if (id === NO_ID) this.#terminal.screen.tell(this.#words.spectatorLeaves);
    else if (this.#names.has(id)) this.#terminal.screen.tell(this.#words.leaves(this.#nameOf(id)));
    if (this.#machine.allows("move")) this.#replica?.withdraw(id);
    else this.#names.delete(id);
  }

  #queue(move: Move): void {
    const crossed = move.player === this.#id ? this.#unconfirmed : undefined;
    this.#unconfirmed = undefined;
    // The timer has made the same move as ours, which is on the board already.
    if (isDeepStrictEqual(move.point, crossed?.point)) return;
    this.#earlyMoves.push(move);
    if (crossed) {
      // The timer's move came first, so the server holds ours as an early one.
      this.#replica?.takeBack();
      this.#earlyMoves.push(crossed);
      this.#terminal.screen.tell(this.#words.tooLate, "yellow");
    }
  }

  /** The game loop: plays the moves whose turn has come, then waits for the other end or for the keyboard. */
  #advance(): void {
    const replica = this.#replica;
    if (!replica || !this.#machine.allows("move")) return;
    for (let move = this.#nextMove(replica); move; move = this.#nextMove(replica)) {
      const placed = replica.place(move.player, replica.cellOf(move));
      if (!placed.ok) {
        throw new Error(`${this.#words.illegalMove} ${describeRefusal(placed.refusal, this.#messages)}`);
      }
      this.#announce(replica, move.player, placed.value);
      if (this.#id === NO_ID) this.#terminal.redraw();
    }
    if (this.#earlyMoves.length > MOST_EARLY_MOVES) throw new Error(this.#words.outOfTurn);

    const { outcome, toMove } = replica.state;
    if (outcome) this.#terminal.conclude(describeResult(outcome.places, (seat) => this.#nameOf(seat), this.#messages));
    if (toMove !== this.#id) this.#machine.fire("awaitMove");
    else if (this.#machine.fire("takeTurn")) this.#terminal.redraw();
  }

  #nextMove({ state }: Replica): Move | undefined {
    const index = state.outcome ? -1 : this.#earlyMoves.findIndex(({ player }) => player === state.toMove);
    return index < 0 ? undefined : this.#earlyMoves.splice(index, 1)[0];
  }

  #announce({ geometry, state }: Replica, seat: Seat, cell: Cell): void {
    const { screen } = this.#terminal;
    screen.tell(this.#words.plays(this.#nameOf(seat), writeCell(geometry, cell)));
    const goal = state.goals.find((reached) => reached.seat === seat);
    if (goal && !state.outcome) screen.tell(this.#words.goals[goal.kind], "bold");
  }

  #showLayers({ state, geometry }: Replica, typed: string): string | undefined {
    const { screen } = this.#terminal;
    const middle = range(geometry.depth).find((z) => String(z + 1) === typed);
    if (typed !== "" && middle === undefined) return this.#words.layerRange(geometry.depth);
    const layers =
      middle === undefined && state.stoneCount > 0 ? layersInUse(state) : layersAround(state, middle, this.#terminal);
    screen.print(["", ...drawLayers(state, layers, this.#terminal), this.#key(state), ""]);
    return undefined;
  }

  #key({ seats, settings, lastMove }: GomokuState): string {
    const known = range(seats).filter((seat) => this.#names.has(seat));
    const parts = known.map((seat) => `${drawStone(seat, this.#terminal.screen.paint)} ${this.#nameOf(seat)}`);
    if (lastMove !== undefined) parts.push(`${this.#words.newest}: ${writeCell(geometryOf(settings), lastMove)}`);
    return `   ${parts.join("   ")}`;
  }

  #nameOf(seat: Seat): string {
    return this.#names.get(seat) ?? this.#messages.player(seat + 1);
  }

  #send(element: Element): void {
    this.#terminal.send(writeElement(element));
  }
}
