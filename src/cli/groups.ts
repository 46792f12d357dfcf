import { Command } from "commander";
import * as v from "valibot";
import { type GroupId, groupIdSchema } from "../lib/ids.ts";
import { deleteGroup } from "../live/erasure.ts";
import { GROUP_KIND } from "../live/group-kind.ts";
import { StoredLog } from "../log/stored-log.ts";
import { wholeNumber } from "./serve-options.ts";
import { addStoreOptions, type StoreOptions, withExistingStore } from "./store-options.ts";

const DEFAULT_LIST_LENGTH = 1000;

export function groupsCommand(): Command {
  const groups = new Command("groups").description("List, inspect and delete groups.");
  addStoreOptions(groups.command("list"))
    .description("Print the groups, the latest used first: id, number of members and title.")
    .option("--limit <number>", "how many", wholeNumber(1), DEFAULT_LIST_LENGTH)
    .action(list);
  addStoreOptions(groups.command("show"))
    .description("Print a group's members: id, role and name.")
    .argument("<group>", "its id, or the address of its page", idIn)
    .action(show);
  addStoreOptions(groups.command("delete"))
    .description("Delete a group with its names, chat, games and managed members.")
    .argument("<group>", "its id, or the address of its page", idIn)
    .action(remove);
  return groups;
}

function idIn(idOrAddress: string): GroupId {
  return v.parse(groupIdSchema, /\/g\/(\w+)/.exec(idOrAddress)?.[1] ?? idOrAddress);
}

async function list(options: StoreOptions & { readonly limit: number }): Promise<void> {
  const groups = await withExistingStore(options, (store) => store.groups.latest(options.limit));
  for (const { id, members, title } of groups) console.log([id, members, title].join("\t"));
}

async function show(id: GroupId, options: StoreOptions): Promise<void> {
  const log = await withExistingStore(options, (store) => StoredLog.load(store.logs, GROUP_KIND, id));
  if (!log) throw new Error(`There is no group ${id}.`);
  for (const { person, role, managed, name } of log.state.members.values()) {
    console.log([person, managed ? "managed" : role, name].join("\t"));
  }
}

async function remove(id: GroupId, options: StoreOptions): Promise<void> {
  if (!(await withExistingStore(options, (store) => deleteGroup(store, id))))
    throw new Error(`There is no group ${id}.`);
  console.log(`Deleted group ${id}.`);
}
