import type { Command } from "commander";
import * as v from "valibot";
import { type GroupId, groupIdSchema } from "../lib/ids.ts";
import { deleteGroup } from "../live/erasure.ts";
import { GROUP_KIND } from "../live/group-kind.ts";
import { StoredLog } from "../log/stored-log.ts";
import type { Store } from "../store/store.ts";
import { logCommands, type Row } from "./log-commands.ts";

export function groupsCommand(): Command {
  return logCommands({
    noun: "group",
    descriptions: {
      list: "Print the groups, the latest used first: id, number of members and title.",
      show: "Print a group's members: id, role and name.",
      delete: "Delete a group with its names, chat, games and managed members.",
    },
    usualListLength: 1000,
    idIn: (idOrLink) => v.parse(groupIdSchema, /\/g\/(\w+)/.exec(idOrLink)?.[1] ?? idOrLink),
    list,
    show,
    delete: deleteGroup,
  });
}

async function list(store: Store, limit: number): Promise<Row[]> {
  return (await store.groups.latest(limit)).map(({ id, members, title }) => [id, members, title]);
}

async function show(store: Store, group: GroupId): Promise<Row[] | undefined> {
  const log = await StoredLog.load(store.logs, GROUP_KIND, group);
  if (!log) return undefined;
  return [...log.state.members.values()].map(({ person, role, managed, name }) => [
    person,
    managed ? "managed" : role,
    name,
  ]);
}
