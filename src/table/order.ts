// How a group, or a tournament in it, runs a table: it records an order in its own log, and the table follows it.
import * as v from "valibot";
import type { BotLevel, Game, World } from "../games/game.ts";
import { newPersonId, type PersonId, type TableId } from "../lib/ids.ts";
import type { Directive, TableEvent, TableGroup } from "./events.ts";
import { planSchema } from "./opening.ts";
import { endEarly, stopGame } from "./play.ts";
import { type GameResult, resultOf } from "./results.ts";
import { startEvents } from "./seating.ts";
import { DEFAULT_OPTIONS, type Setup } from "./setup.ts";
import type { Table, TimedWorld } from "./table.ts";

/** What is played, and how. */
export const termsSchema = v.pick(planSchema, ["game", "settings", "clock", "help"]);
export type Terms = v.InferOutput<typeof termsSchema>;

/** A person with no `name` has left the group, and keeps whatever name they have at the table. */
type OrderedPlayer = { readonly person: PersonId; readonly name: string | undefined } | { readonly level: BotLevel };

export interface TableOrder {
  readonly id: TableId;
  readonly group: TableGroup;
  /** They have been checked against the game's rules. */
  readonly terms: Terms;
  /** By seat. */
  readonly players: readonly OrderedPlayer[];
  readonly noShowSeconds?: number;
  readonly unrated?: true | undefined;
  readonly directive: Directive;
  /** With `end`: the game is called off, and does not count. */
  readonly isVoid?: boolean;
  /** From 1. A table ignores an order older than one that it has followed, so nodes may deliver them in any order. */
  readonly revision: number;
  /** False once the table is known to have existed, so that one which the operator has deleted stays so. */
  readonly mayCreate: boolean;
}

export type TableReport =
  | { readonly status: "playing"; readonly revision: number }
  | { readonly status: "finished"; readonly result: GameResult }
  | { readonly status: "lost" };

/** A table with everyone seated and the game begun. */
export function orderedOpening(
  game: Game,
  { group, terms, players, noShowSeconds, unrated }: TableOrder,
  world: World,
): TableEvent[] {
  const setup: Setup = {
    ...terms,
    seats: players.length,
    autoStart: true,
    classic: false,
    timeoutForfeits: false,
    noShowSeconds,
  };
  const sitters = players.map((player) =>
    "person" in player
      ? ({ person: player.person, name: player.name ?? "", kind: "person" } as const)
      : ({ person: newPersonId(world.random), name: "Bot", kind: "bot", level: player.level } as const),
  );
  const people = sitters.map(({ person }) => person);
  return [
    { type: "created", setup, options: DEFAULT_OPTIONS, group: { ...group, unrated } },
    ...sitters.map((sitter): TableEvent => ({ type: "joined", ...sitter, invited: true })),
    ...startEvents({ game, setup }, people, world),
  ];
}

/** What is still to be done for a table to be as ordered. */
export function followOrder(table: Table, order: TableOrder, world: TimedWorld): TableEvent[] {
  const { players, directive, revision, isVoid } = order;
  const isAsMade = revision === 1 && directive === "play";
  if (table.status !== "playing" || !table.group || isAsMade || revision <= table.group.revision) return [];

  const renamings = players.flatMap((player): TableEvent[] => {
    if (!("person" in player) || !player.name) return [];
    const member = table.members.get(player.person);
    if (!member || member.gone || member.name === player.name) return [];
    return [{ type: "joined", person: player.person, name: player.name, kind: "person", invited: true }];
  });
  const events: TableEvent[] = [...renamings, { type: "directed", directive, revision, isVoid }];
  if (directive !== "end") return events;
  return [...events, ...(isVoid ? stopGame(table, world.now) : endEarly(table, world))];
}

export function reportOf(table: Table): TableReport {
  const result = resultOf(table);
  return result ? { status: "finished", result } : { status: "playing", revision: table.group?.revision || 1 };
}
