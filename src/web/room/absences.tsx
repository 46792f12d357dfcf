import type { VNode } from "preact";
import type { Seat } from "../../games/game.ts";
import { remedyAllowedAt, SHORT_WAIT } from "../../table/absence.ts";
import { SECOND } from "../../table/duration.ts";
import { ABSENCE_REMEDIES, type AbsenceRemedy } from "../../table/events.ts";
import { waitingOn } from "../../table/table.ts";
import { confirm } from "../kit/confirm.tsx";
import { t } from "../messages/shell.ts";
import { fromNow } from "../messages/time.ts";
import { isStillPlaying, nameAt, perform, type Room } from "./room.ts";
import { useSiteTime } from "./ticker.ts";

/** A reload or a short drop of the connection is not worth a notice. */
const GRACE = 30 * SECOND;

interface AbsencesProps {
  readonly room: Room;
  /** Otherwise a wait is mentioned only when it is nearly over: in a slow game, being away is normal. */
  readonly showsLongWaits?: boolean;
}

async function propose(room: Room, seat: Seat, kind: AbsenceRemedy): Promise<void> {
  const { dropQuestion, remedies } = t().absence;
  const question = { title: dropQuestion(nameAt(room.table, seat)), action: remedies.drop, isGrave: true };
  if (kind !== "drop" || (await confirm(question))) await perform(room, { type: "propose", proposal: { kind, seat } });
}

/** What the others can do, and from when, about each player who is holding up the game. */
export function Absences({ room, showsLongWaits = false }: AbsencesProps): VNode {
  const words = t().absence;
  const { table, mySeat, present } = room;
  const awaited = isStillPlaying(room) ? waitingOn(table).filter((seat) => seat !== mySeat) : [];
  const now = useSiteTime(room, awaited.length > 0 ? SECOND : undefined);

  function waitFor(seat: Seat, remedy: AbsenceRemedy): number {
    const allowedAt = remedyAllowedAt(table, seat, remedy, {
      has: (person) => present.has(person),
      lastSeen: () => room.lastSeen[seat] ?? 0,
    });
    return (allowedAt ?? Number.POSITIVE_INFINITY) - now;
  }

  function isWorthTelling(seat: Seat): boolean {
    const wait = waitFor(seat, "skip");
    const isAway = !present.has(table.seats[seat] ?? "");
    return wait <= SHORT_WAIT - GRACE || (showsLongWaits && isAway && Number.isFinite(wait));
  }

  return (
    <>
      {awaited.filter(isWorthTelling).map((seat) => {
        const remedies = ABSENCE_REMEDIES.filter((remedy) => waitFor(seat, remedy) <= 0);
        return (
          <div key={seat} class="notice">
            <p>
              {words.holdsUp(nameAt(table, seat))} {remedies.length === 0 && words.wait(fromNow(waitFor(seat, "skip")))}
            </p>
            <div class="row">
              {remedies.map((remedy) => (
                <button key={remedy} type="button" class="button small" onClick={() => propose(room, seat, remedy)}>
                  {words.remedies[remedy]}
                </button>
              ))}
            </div>
          </div>
        );
      })}
    </>
  );
}
