import type { Command } from "commander";
import * as v from "valibot";
import { type TableId, tableIdSchema } from "../lib/ids.ts";
import { TABLE_KIND } from "../live/table-kind.ts";
import { StoredLog } from "../log/stored-log.ts";
import type { Store } from "../store/store.ts";
import { logCommands, type Row } from "./log-commands.ts";

export function tablesCommand(): Command {
  return logCommands({
    noun: "table",
    descriptions: {
      list: "Print the latest tables: id, game, status and players.",
      show: "Print everyone who has been at a table: id, kind and name.",
      delete: "Delete a table with its moves and chat.",
    },
    usualListLength: 50,
    idIn: (idOrLink) => v.parse(tableIdSchema, /\/t\/(\w+)/.exec(idOrLink)?.[1] ?? idOrLink),
    list,
    show,
    delete: (store, id) => store.tables.delete(id),
  });
}

async function list(store: Store, limit: number): Promise<Row[]> {
  return (await store.tables.latest(limit)).map(({ id, status, card }) => {
    const players = card.seats.flatMap((seat) => (seat ? [seat.name] : []));
    return [id, card.game, status, players.join(", ")];
  });
}

async function show(store: Store, table: TableId): Promise<Row[] | undefined> {
  const log = await StoredLog.load(store.logs, TABLE_KIND, table);
  return log && [...log.state.members.values()].map(({ id, kind, name }) => [id, kind, name]);
}
