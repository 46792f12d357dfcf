import { ok, refuse } from "../games/result.ts";
import type { PersonId } from "./events.ts";
import { LONGEST_CHAT_LINE, MOST_CHAT_LINES } from "./limits.ts";
import type { Decision } from "./refusals.ts";
import { seatOf, type Table } from "./table.ts";
import { lengthOf, tidy } from "./text.ts";

export function say(table: Table, person: PersonId, typed: string): Decision {
  const { chat } = table.options;
  if (chat === "off") return refuse("chatOff");
  const isOnlooker = person !== table.host && seatOf(table, person) === undefined;
  if (chat === "players" && isOnlooker) return refuse("chatForPlayers");
  const text = tidy(typed);
  if (text === "") return refuse("chatEmpty");
  if (lengthOf(text) > LONGEST_CHAT_LINE) return refuse("chatTooLong", { most: LONGEST_CHAT_LINE });
  if (table.chatLines >= MOST_CHAT_LINES) return refuse("chatFull", { most: MOST_CHAT_LINES });
  return ok([{ type: "said", person, text }]);
}
