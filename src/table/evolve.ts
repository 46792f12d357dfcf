import type { Game, GameId, Seat } from "../games/game.ts";
import { SECOND } from "../lib/duration.ts";
import type { PersonId } from "../lib/ids.ts";
import { itemAt } from "../lib/list.ts";
import { awaitedAtStart, evolveArrivals } from "./arrivals.ts";
import { punchClock } from "./clock.ts";
import type { Entry, EventOf, TableEvent } from "./events.ts";
import { countSideEvent } from "./limits.ts";
import { evolveRematch } from "./rematch.ts";
import { isProposedAgainst, type Match, memberAt, type Table } from "./table.ts";

/** The rules are handed in, so that a browser loads only those of the game it shows. */
export function foldTable(rulesOf: (game: GameId) => Game, entries: readonly Entry[]): Table {
  const { event: first, at } = itemAt(entries, 0);
  if (first.type !== "created") throw new Error("A table's log must begin with its creation.");
  const table: Table = {
    game: rulesOf(first.setup.game),
    setup: first.setup,
    seq: 0,
    at,
    status: "open",
    options: first.options,
    host: first.host,
    members: new Map(),
    seats: Array.from({ length: first.setup.seats }),
    reserved: [],
    match: undefined,
    rematch: undefined,
    rematchOf: first.rematchOf,
    group: first.group && { ...first.group, directive: "play", revision: 0, isReported: false },
    chatLines: 0,
    sideEvents: { watching: 0, invited: 0, sitting: 0 },
    erasedAt: 0,
    keys: undefined,
  };
  for (const entry of entries) evolve(table, entry);
  return table;
}

/** Updates in place, from a full or a redacted entry. */
export function evolve(table: Table, { seq, at, event }: Entry): void {
  if (seq !== table.seq + 1) throw new Error(`Entry ${seq} cannot follow entry ${table.seq}.`);
  table.seq = seq;
  table.at = at;
  evolveTable(table, event);
  evolveRematch(table, event);
  countSideEvent(table, event);
  if (table.match) evolveMatch(table, table.match, event);
}

function evolveTable(table: Table, event: TableEvent): void {
  switch (event.type) {
    case "said":
      table.chatLines++;
      break;
    case "keysIssued":
      table.keys = event.keys;
      break;
    case "optionsChanged":
      table.options = event.options;
      break;
    case "closed":
      table.status = "closed";
      break;
    case "joined":
      admit(table, event);
      break;
    case "left":
    case "removed":
    case "forgotten":
      dismiss(table, event);
      break;
    case "sat":
      vacate(table, event.person);
      table.seats[event.seat] = event.person;
      if (event.reserved) table.reserved.push(event.person);
      break;
    case "stood":
      vacate(table, event.person);
      break;
    case "started":
      start(table, event);
      break;
  }
}

function admit(table: Table, { person, name, kind, level, invited }: EventOf<"joined">): void {
  const sideEvents = table.members.get(person)?.sideEvents ?? 0;
  table.members.set(person, { id: person, name, kind, level, invited, gone: undefined, sideEvents });
  // A table opened from the command line has no host until its first guest arrives.
  if (kind === "person" && invited && !table.group) table.host ??= person;
}

function dismiss(table: Table, { type, person }: EventOf<"left" | "removed" | "forgotten">): void {
  const member = table.members.get(person);
  if (member) member.gone = type;
  if (member && table.reserved.includes(person)) member.declined = true;
  if (member && type === "forgotten") member.name = "";
  if (type !== "left") table.erasedAt = table.seq;
  if (!table.match) vacate(table, person);
}

function vacate(table: Table, person: PersonId): void {
  table.seats = table.seats.map((sitter) => (sitter === person ? undefined : sitter));
  table.reserved = table.reserved.filter((holder) => holder !== person);
}

function start(table: Table, { players, imported = false }: EventOf<"started">): void {
  const { clock, settings } = table.setup;
  const bank = clock.kind === "bank" ? clock.seconds * SECOND : 0;
  table.status = imported ? "finished" : "playing";
  table.seats = [...players];
  table.reserved = [];
  table.match = {
    state: table.game.initial(settings, players.length),
    players: players.map((owner) => ({
      owner,
      bank,
      strikes: 0,
      standIn: undefined,
      hadStandIn: false,
      withdrew: undefined,
    })),
    imported,
    turn: -1,
    turnBeganAt: table.at,
    mover: undefined,
    pausedAt: undefined,
    proposal: undefined,
    awaited: awaitedAtStart(table, players),
    isVoid: false,
    seatWasTaken: false,
    end: undefined,
  };
  punchClock(table, table.match, undefined);
}

function evolveMatch(table: Table, match: Match, event: TableEvent): void {
  evolveArrivals(table, match, event);
  switch (event.type) {
    case "game":
      play(table, match, event);
      break;
    case "timedOut":
      if (event.seat === match.mover) itemAt(match.players, event.seat).strikes++;
      break;
    case "withdrew":
      itemAt(match.players, event.seat).withdrew = event.reason;
      match.proposal = undefined;
      break;
    case "proposed":
      match.proposal = { seat: event.seat, proposal: event.proposal, undecided: [...event.voters] };
      break;
    case "answered":
      if (!event.agree) match.proposal = undefined;
      if (match.proposal) match.proposal.undecided = match.proposal.undecided.filter((seat) => seat !== event.seat);
      break;
    case "helped":
      itemAt(match.players, event.seat).helpedAt = match.turn;
      break;
    case "paused":
      match.pausedAt = table.at;
      match.proposal = undefined;
      break;
    case "resumed":
      resume(table, match);
      break;
    case "directed":
      direct(table, match, event);
      break;
    case "reported":
      if (table.group) table.group.isReported = true;
      break;
    case "stoodIn":
      standIn(table, match, event);
      break;
    case "returned":
      welcomeBack(table, match, event.seat);
      break;
    case "seatHandedOver":
      handOver(table, match, event);
      break;
    case "dated":
      if (match.end) match.end.realTime = event.endedAt;
      break;
  }
  if (table.status === "finished") match.end ??= { seq: table.seq, at: table.at };
}

function play(table: Table, match: Match, { event, actor }: EventOf<"game">): void {
  table.game.evolve(match.state, event);
  punchClock(table, match, actor);
  if (actor !== undefined) {
    itemAt(match.players, actor).strikes = 0;
    if (isProposedAgainst(match, actor)) match.proposal = undefined;
  }
  // A request to take a move back outlasts only a bot's move: a person who plays on has answered it.
  const isByBot = actor !== undefined && memberAt(table, actor)?.kind === "bot";
  if (match.proposal?.proposal.kind === "takeback" && !isByBot) match.proposal = undefined;
  if (table.game.outcome(match.state)) {
    table.status = "finished";
    match.pausedAt = undefined;
    match.proposal = undefined;
  }
}

function resume(table: Table, match: Match): void {
  const pause = table.at - (match.pausedAt ?? table.at);
  match.turnBeganAt += pause;
  match.awaited &&= { ...match.awaited, until: match.awaited.until + pause };
  match.pausedAt = undefined;
}

function direct(table: Table, match: Match, { directive, revision, isVoid }: EventOf<"directed">): void {
  if (!table.group) return;
  if (isVoid) match.isVoid = true;
  if (directive === "pause") {
    match.pausedAt ??= table.at;
    match.proposal = undefined;
  } else if (table.group.directive === "pause") {
    resume(table, match);
  }
  Object.assign(table.group, { directive, revision });
}

function standIn(table: Table, match: Match, event: EventOf<"stoodIn">): void {
  const player = itemAt(match.players, event.seat);
  player.standIn = event.standIn;
  player.hadStandIn = true;
  match.proposal = undefined;
  // A removal in format 1 was followed at once by a stand-in. Now it is always followed by new keys.
  const followsRemoval = memberAt(table, event.seat)?.gone === "removed" && table.erasedAt === table.seq - 1;
  if (followsRemoval) match.seatWasTaken = true;
}

function welcomeBack(table: Table, match: Match, seat: Seat): void {
  // Their clock has not run while they were stood in for.
  if (match.mover === seat && itemAt(match.players, seat).standIn) match.turnBeganAt = match.pausedAt ?? table.at;
  itemAt(match.players, seat).standIn = undefined;
  if (isProposedAgainst(match, seat)) match.proposal = undefined;
}

function handOver(table: Table, match: Match, { seat, person }: EventOf<"seatHandedOver">): void {
  const formerHolder = memberAt(table, seat);
  if (formerHolder) formerHolder.gone ??= "left";
  if (table.host === formerHolder?.id) table.host = person;
  table.seats[seat] = person;
  match.seatWasTaken = true;
  welcomeBack(table, match, seat);
}
