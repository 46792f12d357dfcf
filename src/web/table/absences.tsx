import type { VNode } from "preact";
import type { Seat } from "../../games/game.ts";
import { SECOND } from "../../lib/duration.ts";
import type { PersonId } from "../../lib/ids.ts";
import { itemAt } from "../../lib/list.ts";
import { remedyAllowedAt, SHORT_WAIT, TIME_TO_RECONNECT } from "../../table/absence.ts";
import { ABSENCE_REMEDIES, type AbsenceRemedy } from "../../table/events.ts";
import { isProposedAgainst, peoplePlaying, waitingOn } from "../../table/table.ts";
import { confirm } from "../kit/confirm.tsx";
import { usePressGuard } from "../kit/press-guard.ts";
import { t } from "../messages/shell.ts";
import { fromNow } from "../messages/time.ts";
import { type ClientTable, isStillPlaying, nameAt, nameOf, perform } from "./client-table.ts";
import { useSiteTime } from "./ticker.ts";

interface AbsencesProps {
  readonly client: ClientTable;
  /** Otherwise a wait is mentioned only when it is nearly over: in a slow game, being away is normal. */
  readonly showsLongWaits?: boolean;
}

async function propose(client: ClientTable, seat: Seat, kind: AbsenceRemedy): Promise<void> {
  const { dropQuestion, remedies } = t().absence;
  const question = { title: dropQuestion(nameAt(client.table, seat)), action: remedies.drop, isGrave: true };
  if (kind !== "drop" || (await confirm({ ...question, about: "game" })))
    await perform(client, { type: "propose", proposal: { kind, seat } });
}

/** A vote that waits for someone who has since left does not count: it can be put again without them. */
function isBeingVotedOn({ table: { match, seats }, present }: ClientTable, seat: Seat): boolean {
  if (!match?.proposal || !isProposedAgainst(match, seat)) return false;
  return match.proposal.undecided.every((voter) => present.has(itemAt(seats, voter)));
}

/** Says whose answers are missing, and which of those people are away. */
export function awaitedAnswers({ table, present }: ClientTable, people: readonly PersonId[]): string {
  const words = t().proposals;
  return words.awaits(people.map((id) => (present.has(id) ? nameOf(table, id) : words.away(nameOf(table, id)))));
}

/** What the others can do, and from when, about each player who is holding up the game. */
export function Absences({ client, showsLongWaits = false }: AbsencesProps): VNode {
  const words = t().absence;
  const { table, mySeat, present } = client;
  const others = isStillPlaying(client) ? peoplePlaying(table).filter((seat) => seat !== mySeat) : [];
  const now = useSiteTime(client, others.length > 0 ? SECOND : undefined);

  function waitFor(seat: Seat, remedy: AbsenceRemedy): number {
    const allowedAt = remedyAllowedAt(table, seat, remedy, {
      has: (person) => present.has(person),
      lastSeen: () => client.lastSeen[seat] ?? 0,
    });
    return (allowedAt ?? Number.POSITIVE_INFINITY) - now;
  }

  function isWorthTelling(seat: Seat): boolean {
    if (isBeingVotedOn(client, seat)) return false;
    const wait = waitFor(seat, "skip");
    const isAway = !present.has(itemAt(table.seats, seat));
    if (wait <= 0 || (showsLongWaits && isAway && Number.isFinite(wait))) return true;
    const mayBeReloading = isAway && now - (client.lastSeen[seat] ?? 0) < TIME_TO_RECONNECT;
    return wait <= SHORT_WAIT - TIME_TO_RECONNECT && !mayBeReloading;
  }

  return (
    <>
      {others.filter(isWorthTelling).map((seat) => {
        const remedies = ABSENCE_REMEDIES.filter((remedy) => waitFor(seat, remedy) <= 0);
        const situation = waitingOn(table).includes(seat) ? words.holdsUp : words.missedMove;
        return (
          <div key={seat} class="notice">
            <p>
              {situation(nameAt(table, seat))} {remedies.length === 0 && words.wait(fromNow(waitFor(seat, "skip")))}
            </p>
            <Remedies client={client} seat={seat} remedies={remedies} />
          </div>
        );
      })}
    </>
  );
}

interface RemediesProps {
  readonly client: ClientTable;
  readonly seat: Seat;
  readonly remedies: readonly AbsenceRemedy[];
}

function Remedies({ client, seat, remedies }: RemediesProps): VNode {
  const guard = usePressGuard(remedies.join());
  return (
    <div class="row" {...guard}>
      {remedies.map((remedy) => (
        <button key={remedy} type="button" class="button small" onClick={() => propose(client, seat, remedy)}>
          {t().absence.remedies[remedy]}
        </button>
      ))}
    </div>
  );
}
