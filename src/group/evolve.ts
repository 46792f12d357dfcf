import type { PersonId, TableId } from "../lib/ids.ts";
import type { GroupEntry, GroupEvent, GroupEventOf } from "./events.ts";
import { type Group, isOrganiser, memberFor, peopleAt } from "./group.ts";
import { CHAT_LINES_KEPT, MOST_ATTACHED, RESULTS_KEPT } from "./limits.ts";
import type { GroupMember, GroupResult, GroupTable } from "./records.ts";

export function beginGroup({ seq, at, event }: GroupEntry): Group {
  if (event.type !== "began") throw new Error("A group's log must be read from its beginning or from a checkpoint.");
  return {
    seq,
    at,
    start: seq,
    title: event.title,
    options: event.options,
    code: undefined,
    doorClosesAt: undefined,
    applicants: new Map(),
    members: new Map(),
    lapsedCards: new Set(),
    offers: new Map(),
    lastRound: undefined,
    tables: new Map(),
    results: [],
    chat: [],
  };
}

/** Updates in place, from a full or a redacted entry. It copies whatever of an event it may change later. */
export function evolveGroup(group: Group, entry: GroupEntry): void {
  const { seq, at, event } = entry;
  if (seq !== group.seq + 1) throw new Error(`Entry ${seq} cannot follow entry ${group.seq}.`);
  group.seq = seq;
  group.at = at;
  if (event.type === "began") Object.assign(group, beginGroup(entry));
  evolveSettings(group, event);
  evolveRoster(group, event);
  evolveCards(group, event);
  evolveGames(group, event);
}

function evolveSettings(group: Group, event: GroupEvent): void {
  switch (event.type) {
    case "titleChanged":
      group.title = event.title;
      break;
    case "optionsChanged":
      group.options = event.options;
      break;
    case "codeIssued":
      group.code = event.code;
      break;
    case "doorOpened":
      group.doorClosesAt = event.until;
      break;
    case "doorClosed":
      group.doorClosesAt = undefined;
      break;
  }
}

function evolveRoster(group: Group, event: GroupEvent): void {
  switch (event.type) {
    case "applied":
      group.applicants.set(event.person, event.name);
      break;
    case "joined":
      admit(group, event.member);
      break;
    case "renamed":
      changeMember(group, event.person, { name: event.name });
      for (const table of group.tables.values()) if (peopleAt(table).includes(event.person)) table.revision++;
      break;
    case "roleChanged":
      changeMember(group, event.person, { role: event.role });
      if (event.role === "member") lapseCardsBy(group, event.person);
      break;
    case "attached":
      attach(group, event);
      break;
    case "turnedAway":
    case "left":
    case "removed":
    case "forgotten":
      dismiss(group, event.person);
      break;
    case "said":
      group.chat = [...group.chat, event.line].slice(-CHAT_LINES_KEPT);
      break;
    case "lineDeleted":
      group.chat = group.chat.filter(({ id }) => id !== event.line);
      break;
  }
}

function changeMember({ members }: Group, person: PersonId, change: Partial<GroupMember>): void {
  const member = members.get(person);
  if (member) members.set(person, { ...member, ...change });
}

function admit(group: Group, member: GroupMember): void {
  // Someone who comes back is themselves again, so no person ever stands for two members.
  const successor = memberFor(group, member.person);
  if (successor)
    changeMember(group, successor.person, { formerly: successor.formerly.filter((one) => one !== member.person) });
  group.applicants.delete(member.person);
  group.members.set(member.person, member);
}

function attach(group: Group, { from, to }: GroupEventOf<"attached">): void {
  const [old, successor] = [group.members.get(from), group.members.get(to)];
  if (!old || !successor) return;
  changeMember(group, to, {
    formerly: [...successor.formerly, ...old.formerly, from].slice(-MOST_ATTACHED),
    played: successor.played + old.played,
    won: successor.won + old.won,
    drawn: successor.drawn + old.drawn,
    lastOpponents: successor.lastOpponents.length > 0 ? successor.lastOpponents : old.lastOpponents,
  });
  dismiss(group, from);
}

function dismiss(group: Group, person: PersonId): void {
  group.applicants.delete(person);
  if (group.members.get(person)?.managed) group.lapsedCards.add(person);
  group.members.delete(person);
  lapseCardsBy(group, person);
  group.chat = group.chat.filter((line) => line.person !== person);
  for (const { table, players, invited } of group.offers.values()) {
    if (players.includes(person) || invited.includes(person)) group.offers.delete(table);
  }
}

/** A card outlasts its maker's role only where no organiser is left to make another. */
function lapseCardsBy(group: Group, maker: PersonId): void {
  const members = [...group.members.values()];
  if (!members.some(isOrganiser)) return;
  for (const { person } of members.filter(({ cardBy }) => cardBy === maker)) {
    changeMember(group, person, { cardBy: undefined });
    group.lapsedCards.add(person);
  }
}

function evolveCards(group: Group, event: GroupEvent): void {
  switch (event.type) {
    case "cardsIssued":
      for (const person of event.people) {
        changeMember(group, person, { cardBy: event.by });
        group.lapsedCards.delete(person);
      }
      break;
    case "cardsLapsed":
      group.lapsedCards = new Set(event.people);
      break;
    case "cardsVoided":
      for (const person of event.people) group.lapsedCards.delete(person);
      break;
  }
}

function evolveGames(group: Group, event: GroupEvent): void {
  switch (event.type) {
    case "offered":
      group.offers.set(event.offer.table, event.offer);
      break;
    case "offerClosed":
      group.offers.delete(event.table);
      break;
    case "roundChosen":
      group.lastRound = event.round;
      break;
    case "tableOrdered":
      addTable(group, event.table);
      break;
    case "tablesDirected":
      reviseTables(group, event.tables, { directive: event.directive });
      break;
    case "tablesEnded":
      reviseTables(group, event.tables, { directive: "end", endedBy: event.by });
      break;
    case "tablesFollowed":
      for (const { id, revision } of event.tables) {
        const table = group.tables.get(id);
        if (table) table.followed = revision;
      }
      break;
    case "gameEnded":
      addResult(group, event.result);
      break;
    case "tableLost":
      group.tables.delete(event.table);
      break;
  }
}

function reviseTables({ tables }: Group, ids: readonly TableId[], change: Partial<GroupTable>): void {
  for (const table of ids.flatMap((id) => tables.get(id) ?? [])) {
    Object.assign(table, change);
    table.revision++;
  }
}

function addTable(group: Group, table: GroupTable): void {
  group.offers.delete(table.id);
  group.tables.set(table.id, { ...table });
  if (!table.paired) return;
  const sitters = table.players.map((player) => ("person" in player ? player.person : "bot"));
  for (const person of peopleAt(table)) {
    changeMember(group, person, { lastOpponents: sitters.filter((other) => other !== person) });
  }
}

function addResult(group: Group, result: GroupResult): void {
  group.tables.delete(result.table);
  group.results = [...group.results, result].slice(-RESULTS_KEPT);
  if (!result.counts) return;
  const isShared = result.players.filter(({ place }) => place === 1).length > 1;
  for (const { person, place } of result.players) {
    const member = memberFor(group, person);
    if (!member) continue;
    changeMember(group, member.person, {
      played: member.played + 1,
      won: member.won + Number(place === 1 && !isShared),
      drawn: member.drawn + Number(place === 1 && isShared),
    });
  }
}
