import type { BotLevel, Seat, World } from "../games/game.ts";
import type { PersonId } from "../lib/ids.ts";
import { newPersonId } from "../lib/ids.ts";
import { ok, refuse } from "../lib/result.ts";
import { checkName, comparable, LONGEST_NAME } from "../lib/text.ts";
import type { Access } from "./access.ts";
import type { CommandOf, Sender } from "./commands.ts";
import type { TableEvent } from "./events.ts";
import { hasRoomForSpectator, MOST_SPECTATORS } from "./limits.ts";
import type { Decision } from "./refusals.ts";
import { seatOf, type Table } from "./table.ts";

export function join(table: Table, sender: Sender, access: Access, command: CommandOf<"join">, world: World): Decision {
  const { person } = sender;
  const name = checkName(command.name, namesTaken(table, person));
  if (!name.ok) return name;
  const invited = access === "invited";
  const kind = sender.classic ? "classic" : "person";
  const member = table.members.get(person);
  const isHere = member !== undefined && !member.gone;
  const isRepeat = isHere && member.name === name.value && member.invited === invited;
  const joined: TableEvent[] = isRepeat ? [] : [{ type: "joined", person, name: name.value, kind, invited }];
  if (command.sit) {
    const seating = sit(table, person, access, command.seat, world);
    return seating.ok ? ok([...joined, ...seating.value]) : seating;
  }
  return isHere || hasRoomForSpectator(table, invited) ? ok(joined) : refuse("tableCrowded", { most: MOST_SPECTATORS });
}

function namesTaken(table: Table, asker: PersonId): string[] {
  const others = [...table.members.values()].filter(({ id }) => id !== asker);
  return others.filter(({ id, gone }) => !gone || seatOf(table, id) !== undefined).map(({ name }) => name);
}

/** For someone who is not there to choose another: the name, with a number if it is taken. */
export function unusedName(table: Table, person: PersonId, wanted: string): string {
  const taken = new Set(namesTaken(table, person).map(comparable));
  const stem = [...wanted].slice(0, LONGEST_NAME - " 99".length).join("");
  let name = wanted;
  for (let number = 2; taken.has(comparable(name)); number++) name = `${stem} ${number}`;
  return name;
}

/** With no seat named: the one already held, or else the first that is free. */
export function sit(table: Table, person: PersonId, access: Access, wanted: Seat | undefined, world: World): Decision {
  if (access !== "invited") return refuse("notInvited");
  if (table.status !== "open") return refuse("alreadyStarted");
  const seat = wanted ?? seatOf(table, person) ?? table.seats.indexOf(undefined);
  if (seat < 0) return refuse("tableFull");
  if (seat >= table.seats.length) return refuse("noSuchSeat");
  const sitter = table.seats[seat];
  if (sitter !== undefined && sitter !== person) return refuse("seatTaken");

  const others = table.seats.filter((other) => other !== undefined && other !== person);
  const completesTable = others.length === table.seats.length - 1 && table.reserved.every((held) => held === person);
  const sat: TableEvent = { type: "sat", person, seat };
  if (!table.setup.autoStart || !completesTable) return ok([sat]);
  return ok([sat, ...startEvents(table, seated(table.seats.with(seat, person)), world)]);
}

export function stand(table: Table, person: PersonId): Decision {
  if (table.status !== "open") return refuse("alreadyStarted");
  return seatOf(table, person) === undefined ? refuse("notSeated") : ok([{ type: "stood", person }]);
}

export function leave(table: Table, person: PersonId): Decision {
  const isPlayer = table.match !== undefined && seatOf(table, person) !== undefined;
  return isPlayer || person === table.host ? refuse("alreadySeated") : ok([{ type: "left", person }]);
}

export function addBot(table: Table, level: BotLevel, seat: Seat | undefined, world: World): Decision {
  const person = newPersonId(world.random);
  const seating = sit(table, person, "invited", seat, world);
  if (!seating.ok) return seating;
  const name = unusedName(table, person, "Bot");
  return ok([{ type: "joined", person, name, kind: "bot", level, invited: true }, ...seating.value]);
}

export function start(table: Table, world: World): Decision {
  // The last client may have come a moment before the host's word, and started the game already.
  if (table.status === "playing" && table.setup.classic && table.setup.autoStart) return ok([]);
  if (table.status !== "open") return refuse("alreadyStarted");
  // Nobody is dealt into a rematch that they have not agreed to.
  const players = seated(table.seats).filter((person) => person === table.host || !table.reserved.includes(person));
  const least = table.game.seatRange(table.setup.settings).min;
  if (players.length < least) return refuse("tooFewPlayers", { least });
  // A classic client is told its number on joining, and no message can change it.
  const hasGap = table.seats.slice(0, players.length).includes(undefined);
  if (table.setup.classic && hasGap) return refuse("gapInSeats");
  return ok(startEvents(table, players, world));
}

function seated(seats: readonly (PersonId | undefined)[]): PersonId[] {
  return seats.filter((person) => person !== undefined);
}

export function startEvents(
  { game, setup }: Pick<Table, "game" | "setup">,
  players: PersonId[],
  world: World,
): TableEvent[] {
  const deal = game.open(game.initial(setup.settings, players.length), world);
  return [{ type: "started", players }, ...deal.map((event): TableEvent => ({ type: "game", event }))];
}
