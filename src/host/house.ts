import type { MoveJob } from "../bots/jobs.ts";
import type { Requester } from "../bots/pool.ts";
import type { Seat } from "../games/game.ts";
import { ok, type Result } from "../games/result.ts";
import { nextDeadline } from "../table/clock.ts";
import type { BotMove } from "../table/commands.ts";
import type { TableId } from "../table/events.ts";
import { botAt, mayAct, type Table, waitingOn } from "../table/table.ts";
import { botMayMoveAt, isLeftToBots, peoplePlaying } from "./bot-turns.ts";
import type { Services } from "./services.ts";

/** The little that the house can do at a table: like any client, it looks and it submits. */
export interface HouseDoor {
  readonly id: TableId;
  submitForBot(move: BotMove): Promise<Result<number>>;
  /** What the bot in a seat may know, or nothing if that turn is over. */
  briefBot(seat: Seat, turn: number): Promise<Result<MoveJob | undefined>>;
  wake(): Promise<unknown>;
  isWatched(): boolean;
}

interface Thought {
  /** Holds nothing if the move was no longer wanted when a thread came free. */
  readonly brief: Result<MoveJob | undefined>;
  readonly action: unknown;
}

/** The server's own clients at one table: its clock and its bots. */
export class House {
  readonly #door: HouseDoor;
  readonly #services: Services;
  readonly #thinking = new Set<Seat>();
  /** The turn in which each bot last had its one chance to challenge. */
  readonly #hadChance = new Map<Seat, number>();
  #cancelAlarm: (() => void) | undefined;
  #isStopped = false;

  constructor(door: HouseDoor, services: Services) {
    this.#door = door;
    this.#services = services;
  }

  get isBusy(): boolean {
    return this.#thinking.size > 0;
  }

  watchClock(table: Table): void {
    this.#cancelAlarm?.();
    const deadline = this.#isStopped ? undefined : nextDeadline(table);
    this.#cancelAlarm = deadline && this.#services.clock.at(deadline.at, () => void this.#door.wake());
  }

  wakeBots(table: Table): void {
    const turn = table.match?.turn;
    if (turn === undefined || this.#isStopped) return;
    for (const seat of mayAct(table)) {
      if (!botAt(table, seat) || this.#thinking.has(seat) || this.#hadChance.get(seat) === turn) continue;
      const requester = this.#requesterFor(table);
      if (!this.#isWanted(requester)) return;
      const notBefore = Math.max(botMayMoveAt(table, seat), table.at + this.#services.botPace);
      void this.#takeTurn(seat, turn, waitingOn(table).includes(seat), notBefore, requester);
    }
  }

  stop(): void {
    this.#isStopped = true;
    this.#cancelAlarm?.();
  }

  #requesterFor(table: Table): Requester {
    const { addresses } = this.#services;
    if (isLeftToBots(table)) return { address: addresses.of([table.host]), priority: "background" };
    return { address: addresses.of(peoplePlaying(table)), priority: "foreground" };
  }

  #isWanted({ priority }: Requester): boolean {
    return priority === "foreground" || this.#door.isWatched();
  }

  async #takeTurn(
    seat: Seat,
    turn: number,
    isWaitedOn: boolean,
    notBefore: number,
    requester: Requester,
  ): Promise<void> {
    this.#thinking.add(seat);
    const { brief, action } = await this.#think(seat, turn, requester);
    const hasThought = brief.ok && brief.value !== undefined;
    if (hasThought && (action !== undefined || isWaitedOn)) await this.#until(notBefore);

    const isSettled = brief.ok && (!hasThought || (await this.#submit(seat, turn, action)));
    this.#thinking.delete(seat);
    if (isSettled && hasThought && !isWaitedOn) this.#hadChance.set(seat, turn);
    // After a failure of the store, the sweep of overdue tables tries again.
    if (isSettled && !this.#isStopped) await this.#door.wake();
  }

  async #think(seat: Seat, turn: number, requester: Requester): Promise<Thought> {
    let brief: Thought["brief"] = ok(undefined);
    const prepare = async (): Promise<MoveJob | undefined> => {
      if (this.#isWanted(requester)) brief = await this.#door.briefBot(seat, turn);
      return brief.ok ? brief.value : undefined;
    };
    const action = await this.#services.bots.run("choose", requester, prepare).catch((err: unknown) => {
      if (!this.#isStopped) this.#services.log.error({ err, table: this.#door.id, seat }, "a bot failed");
    });
    return { brief, action };
  }

  async #until(time: number): Promise<void> {
    const { clock } = this.#services;
    if (clock.now() < time) await new Promise<void>((resolve) => clock.at(time, resolve));
  }

  /** Falls back on the game's plain move if the bot has none that is legal. */
  async #submit(seat: Seat, turn: number, action: unknown): Promise<boolean> {
    if (this.#isStopped) return false;
    const result = await this.#door.submitForBot({ seat, turn, action });
    if (result.ok) return true;
    const { code } = result.refusal;
    if (code === "unavailable" || action === undefined) return false;
    this.#services.log.error({ table: this.#door.id, seat, code }, "a bot's move was refused");
    return this.#submit(seat, turn, undefined);
  }
}
