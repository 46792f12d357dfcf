import { ok, refuse } from "../games/result.ts";
import type { PersonId } from "./events.ts";
import { isHostOrSeated, MOST_CHAT_LINES, MOST_CHAT_LINES_FOR_SPECTATORS } from "./limits.ts";
import type { Decision } from "./refusals.ts";
import type { Table } from "./table.ts";
import { checkChatLine } from "./text.ts";

export function say(table: Table, person: PersonId, typed: string): Decision {
  const { chat } = table.options;
  if (chat === "off") return refuse("chatOff");
  const isOnlooker = !isHostOrSeated(table, person);
  if (chat === "players" && isOnlooker) return refuse("chatForPlayers");
  const text = checkChatLine(typed);
  if (!text.ok) return text;
  const most = isOnlooker ? MOST_CHAT_LINES_FOR_SPECTATORS : MOST_CHAT_LINES;
  if (table.chatLines >= most) return refuse("chatFull", { most });
  return ok([{ type: "said", person, text: text.value }]);
}
