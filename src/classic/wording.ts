import type { Language, Seat } from "../games/game.ts";
import type { Refusal, RefusalParams } from "../lib/result.ts";
import { en, type Messages } from "./messages/en.ts";
import { it } from "./messages/it.ts";
import { pl } from "./messages/pl.ts";

export const MESSAGES: Readonly<Record<Language, Messages>> = { en, pl, it };

/**
 * No protocol has an error message or a result, so the server says such things in chat lines that begin like this.
 * Programs look for it, so it is the same in every language.
 */
export const NOTICE_PREFIX = "server: ";

export function describeRefusal({ code, params = {} }: Refusal, messages: Messages): string {
  const sentences: Readonly<Record<string, (params: RefusalParams) => string>> = messages.refusals;
  return sentences[code]?.(params) ?? messages.otherRefusal(code);
}

export function describeResult(places: readonly number[], nameOf: (seat: Seat) => string, messages: Messages): string {
  const winners = places.flatMap((place, seat) => (place === 1 ? [nameOf(seat)] : []));
  const [winner, ...others] = winners;
  return winner !== undefined && others.length === 0 ? messages.wins(winner) : messages.draw(winners);
}

/** The server's own words, if a chat line is a notice. */
export function noticeIn(line: string): string | undefined {
  return line.startsWith(NOTICE_PREFIX) ? line.slice(NOTICE_PREFIX.length) : undefined;
}

/** Whether a notice, in any table's language, ends the game. One that relays a spectator's words does not. */
export function isResult(notice: string): boolean {
  const languages = Object.values(MESSAGES);
  return languages.some(({ result }) => result.test(notice)) && !languages.some(({ relayed }) => relayed.test(notice));
}

/** Quotes a person's line that could pass for a notice, even once a codec has dropped some of its characters. */
export function apartFromNotices(line: string): string {
  const skeleton = line.toLowerCase().replace(/[^a-z:]/g, "");
  return skeleton.startsWith(NOTICE_PREFIX.trim()) ? `"${line}"` : line;
}
