import type { GroupEvent } from "./events.ts";
import type { Group } from "./group.ts";

/** So many entries may follow a checkpoint, and as many again as it has: most of a log is then not checkpoints. */
const LEAST_ENTRIES_BETWEEN = 200;

export function needsCheckpoint({ seq, start, applicants, members, offers, tables, results, chat }: Group): boolean {
  const length = applicants.size + members.size + offers.size + tables.size + results.length + chat.length;
  return seq - start > 2 * length + LEAST_ENTRIES_BETWEEN;
}

/** The events that give this group from nothing. Games come before members, so that none is counted twice. */
export function checkpointOf(group: Group): GroupEvent[] {
  const { title, options, code, doorClosesAt, lastRound } = group;
  const events: GroupEvent[] = [{ type: "began", title, options }];
  if (code !== undefined) events.push({ type: "codeIssued", code });
  if (doorClosesAt !== undefined) events.push({ type: "doorOpened", until: doorClosesAt });
  if (lastRound) events.push({ type: "roundChosen", round: lastRound });
  for (const result of group.results) events.push({ type: "gameEnded", result });
  for (const table of group.tables.values()) events.push({ type: "tableOrdered", table: { ...table } });
  for (const member of group.members.values()) events.push({ type: "joined", member });
  if (group.lapsedCards.size > 0) events.push({ type: "cardsLapsed", people: [...group.lapsedCards] });
  for (const [person, name] of group.applicants) events.push({ type: "applied", person, name });
  for (const offer of group.offers.values()) events.push({ type: "offered", offer });
  for (const line of group.chat) events.push({ type: "said", line });
  return events;
}
