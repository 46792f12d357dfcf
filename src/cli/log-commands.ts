import { Command } from "commander";
import { tidy } from "../lib/text.ts";
import type { Store } from "../store/store.ts";
import { wholeNumber } from "./serve-options.ts";
import { addStoreOptions, type StoreOptions, withExistingStore } from "./store-options.ts";

/** One line of output. */
export type Row = readonly (string | number)[];

/** What an operator can do with the logs of one kind. */
export interface LogActions<Id extends string> {
  readonly noun: string;
  readonly descriptions: Readonly<Record<"list" | "show" | "delete", string>>;
  readonly usualListLength: number;
  idIn(idOrLink: string): Id;
  list(store: Store, limit: number): Promise<Row[]>;
  /** These two give nothing, or `false`, if there is no such log. */
  show(store: Store, id: Id): Promise<Row[] | undefined>;
  delete(store: Store, id: Id): Promise<boolean>;
}

/** A command with the subcommands `list`, `show` and `delete`. */
export function logCommands<Id extends string>(actions: LogActions<Id>): Command {
  const { noun, descriptions } = actions;
  const command = new Command(`${noun}s`).description(`List, inspect and delete ${noun}s.`);
  const subcommand = (name: keyof typeof descriptions): Command =>
    addStoreOptions(command.command(name)).description(descriptions[name]);

  subcommand("list")
    .option("--limit <number>", "how many", wholeNumber(1), actions.usualListLength)
    .action(async (options: StoreOptions & { readonly limit: number }) => {
      print(await withExistingStore(options, (store) => actions.list(store, options.limit)));
    });
  subcommand("show")
    .argument(`<${noun}>`, "its id, or a link to it", actions.idIn)
    .action(async (id: Id, options: StoreOptions) => {
      const rows = await withExistingStore(options, (store) => actions.show(store, id));
      if (!rows) throw new Error(`There is no ${noun} ${id}.`);
      print(rows);
    });
  subcommand("delete")
    .argument(`<${noun}>`, "its id, or a link to it", actions.idIn)
    .action(async (id: Id, options: StoreOptions) => {
      const existed = await withExistingStore(options, (store) => actions.delete(store, id));
      if (!existed) throw new Error(`There is no ${noun} ${id}.`);
      console.log(`Deleted ${noun} ${id}.`);
    });
  return command;
}

function print(rows: readonly Row[]): void {
  for (const row of rows) console.log(row.map((cell) => tidy(String(cell))).join("\t"));
}
