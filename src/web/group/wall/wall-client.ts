import { type Signal, signal } from "@preact/signals";
import { type BoardNews, type WallMessage, wallMessageSchema } from "../../../api/groups.ts";
import type { TableId } from "../../../lib/ids.ts";
import type { Entry } from "../../../table/events.ts";
import { evolve, foldTable } from "../../../table/evolve.ts";
import type { Table } from "../../../table/table.ts";
import type { GameUi } from "../../game-ui.ts";
import { Connection } from "../../net/connection.ts";
import { loadUi } from "../../registry.ts";

/** `table` changes in place; this is a new object after every change. */
export interface WallBoard {
  readonly ui: GameUi;
  readonly table: Table;
}

/** Follows many tables on one socket. Each has a signal of its own, so a move draws only its board again. */
export class WallClient {
  readonly boards: ReadonlyMap<TableId, Signal<WallBoard | undefined>>;
  readonly connection: Connection<WallMessage, never>;
  /** News waits for its game's code, and so all later news waits for it. */
  #folding: Promise<void> = Promise.resolve();
  readonly #uis = new Map<string, GameUi | undefined>();

  constructor(tables: readonly TableId[]) {
    this.boards = new Map(tables.map((id) => [id, signal<WallBoard>()]));
    this.connection = new Connection({
      schema: wallMessageSchema,
      greeting: () => ({ type: "watch", boards: tables }),
      receive: (message) => {
        if (message.type !== "boards") return;
        this.#folding = this.#folding
          .then(() => this.#fold(message.boards))
          .catch(() => this.connection.reportOutdated());
      },
    });
  }

  async #fold(news: readonly BoardNews[]): Promise<void> {
    for (const { table: id, entries } of news) {
      const board = this.boards.get(id);
      const known = board?.peek();
      if (!board) continue;
      if (!known || (entries[0]?.seq ?? 1) === 1) {
        board.value = await this.#boardOf(entries);
        continue;
      }
      for (const entry of entries) evolve(known.table, entry);
      board.value = { ...known };
    }
  }

  async #boardOf(entries: readonly Entry[]): Promise<WallBoard | undefined> {
    const opening = entries[0]?.event;
    if (opening?.type !== "created") return undefined;
    const { game } = opening.setup;
    const ui = this.#uis.get(game) ?? (await loadUi(game));
    if (!ui) throw new Error(`The code of ${game} could not be fetched.`);
    this.#uis.set(game, ui);
    return { ui, table: foldTable(() => ui.rules, entries) };
  }
}
