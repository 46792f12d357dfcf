import type { PersonId } from "../lib/ids.ts";
import { ok, refuse } from "../lib/result.ts";
import { checkChatLine } from "../lib/text.ts";
import { isHostOrSeated, MOST_CHAT_LINES, MOST_CHAT_LINES_FOR_SPECTATORS } from "./limits.ts";
import type { Decision } from "./refusals.ts";
import type { Table } from "./table.ts";

export function say(table: Table, person: PersonId, typed: string): Decision {
  const { chat } = table.options;
  if (chat === "off") return refuse("chatOff");
  const isSpectator = !isHostOrSeated(table, person);
  if (chat === "players" && isSpectator) return refuse("chatForPlayers");
  const text = checkChatLine(typed);
  if (!text.ok) return text;
  const most = isSpectator ? MOST_CHAT_LINES_FOR_SPECTATORS : MOST_CHAT_LINES;
  if (table.chatLines >= most) return refuse("chatFull", { most });
  return ok([{ type: "said", person, text: text.value }]);
}
