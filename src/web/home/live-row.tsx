import type { VNode } from "preact";
import type { ListedTable } from "../../api/lists.ts";
import type { Seat } from "../../games/game.ts";
import { DAY, HOUR, MINUTE } from "../../lib/duration.ts";
import type { PersonId } from "../../lib/ids.ts";
import { GameRow } from "../game-row/game-row.tsx";
import { shortName } from "../game-row/words.ts";
import { t as shared } from "../messages/shell.ts";
import { duration } from "../messages/time.ts";
import { t } from "./messages/catalogue.ts";

interface LiveRowProps {
  readonly table: ListedTable;
  readonly me: PersonId | undefined;
  /** Site time. */
  readonly now: number;
}

type NameAt = (seat: Seat) => string;

/** A table that has no result: one that is open or in play, or an imported record. */
export function LiveRow({ table, me, now }: LiveRowProps): VNode {
  const { id, card, status, waitingOnMe, deadline } = table;
  const nameAt: NameAt = (seat) => (card.seats[seat] ? shortName(card.seats[seat], me) : "");
  const declined = card.declined?.length ? t().declined(card.declined) : undefined;
  return (
    <GameRow
      id={id}
      terms={card}
      players={card.seats.filter((seat) => seat !== null)}
      me={me}
      badge={situationAt(table, nameAt)}
      tone={waitingOnMe ? "waiting" : undefined}
      lines={status === "open" ? [declined] : [scoreLine(table, nameAt), lastMoveLine(table, nameAt)]}
      time={deadline === undefined ? undefined : timeLeft(deadline - now)}
    />
  );
}

function situationAt({ status, card, waitingOn, waitingOnMe }: ListedTable, nameAt: NameAt): string {
  const words = t();
  if (waitingOnMe) return status === "open" ? words.rematchOffered : shared().yourTurn;
  if (card.imported) return shared().result.record;
  if (card.paused) return words.paused;
  if (waitingOn.length > 0) return words.waitingFor(waitingOn.map(nameAt));
  const invited = card.seats.flatMap((sitter, seat) => (sitter?.reserved ? nameAt(seat) : []));
  if (invited.length > 0) return words.waitingFor(invited);
  const freeSeats = card.seats.filter((seat) => !seat).length;
  return status === "open" && freeSeats > 0 ? words.freeSeats(freeSeats) : words.statuses[status];
}

function scoreLine({ card, scoreboard: { scores, lastMove } }: ListedTable, nameAt: NameAt): string | undefined {
  if (!lastMove || scores.length === 0) return undefined;
  const line = scores.map((score, seat) => `${nameAt(seat)}\u00a0${score}`).join(" · ");
  return card.game === "battleship" ? t().afloat(line) : line;
}

function lastMoveLine({ status, scoreboard: { lastMove } }: ListedTable, nameAt: NameAt): string | undefined {
  if (!lastMove || status !== "playing") return undefined;
  const { seat, text, points, outcome } = lastMove;
  const parts = [text, points !== undefined && `+${points}`, outcome && t().outcomes[outcome]];
  return t().lastMove(nameAt(seat), parts.filter(Boolean).join(" "));
}

/** Rounded down, so that nobody is promised time that they do not have. */
function timeLeft(milliseconds: number): string {
  const unit = [DAY, HOUR].find((length) => milliseconds >= 2 * length) ?? MINUTE;
  const whole = Math.floor(milliseconds / unit) * unit;
  return whole > 0 ? t().timeLeft(duration(whole)) : t().underAMinute;
}
