import { Command } from "commander";
import * as v from "valibot";
import { type TableId, tableIdSchema } from "../lib/ids.ts";
import { tidy } from "../lib/text.ts";
import { TABLE_KIND } from "../live/table-kind.ts";
import { StoredLog } from "../log/stored-log.ts";
import { wholeNumber } from "./serve-options.ts";
import { addStoreOptions, type StoreOptions, withExistingStore } from "./store-options.ts";

const DEFAULT_LIST_LENGTH = 50;

interface ListOptions extends StoreOptions {
  readonly limit: number;
}

export function tablesCommand(): Command {
  const tables = new Command("tables").description("List, inspect and delete tables.");
  addStoreOptions(tables.command("list"))
    .description("Print the latest tables: id, game, status and players.")
    .option("--limit <number>", "how many", wholeNumber(1), DEFAULT_LIST_LENGTH)
    .action(list);
  addStoreOptions(tables.command("show"))
    .description("Print everyone who has been at a table: id, kind and name.")
    .argument("<table>", "its id, or a link to it", idIn)
    .action(show);
  addStoreOptions(tables.command("delete"))
    .description("Delete a table with its moves and chat.")
    .argument("<table>", "its id, or a link to it", idIn)
    .action(remove);
  return tables;
}

function idIn(idOrLink: string): TableId {
  return v.parse(tableIdSchema, /\/t\/(\w+)/.exec(idOrLink)?.[1] ?? idOrLink);
}

async function list(options: ListOptions): Promise<void> {
  for (const { id, status, card } of await withExistingStore(options, (store) => store.tables.latest(options.limit))) {
    const players = card.seats.flatMap((seat) => (seat ? [tidy(seat.name)] : []));
    console.log([id, card.game, status, players.join(", ")].join("\t"));
  }
}

async function show(id: TableId, options: StoreOptions): Promise<void> {
  const log = await withExistingStore(options, (store) => StoredLog.load(store.logs, TABLE_KIND, id));
  if (!log) throw new Error(`There is no table ${id}.`);
  for (const member of log.state.members.values()) console.log([member.id, member.kind, tidy(member.name)].join("\t"));
}

async function remove(id: TableId, options: StoreOptions): Promise<void> {
  if (!(await withExistingStore(options, (store) => store.tables.delete(id))))
    throw new Error(`There is no table ${id}.`);
  console.log(`Deleted table ${id}.`);
}
