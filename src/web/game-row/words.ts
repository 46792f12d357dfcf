import type { BotLevel } from "../../games/game.ts";
import type { PersonId } from "../../lib/ids.ts";
import { language } from "../messages/language.ts";
import { t as shared } from "../messages/shell.ts";
import { shownName } from "../site/muting.ts";
import { t } from "./messages/catalogue.ts";

export interface NamedPlayer {
  readonly person: PersonId;
  readonly name: string;
  readonly level?: BotLevel | undefined;
}

export function fullName({ person, name, level }: NamedPlayer): string {
  return level ? `${name} (${shared().levels[level].toLowerCase()})` : shownName(person, name);
}

export function shortName({ person, name }: NamedPlayer, me: PersonId | undefined): string {
  return person === me ? t().me : shownName(person, name);
}

/** An estimate says so, and gives no time of day. */
export function dateOf({ endedAt, estimated }: { endedAt: number; estimated: boolean }, withTime = false): string {
  const timeStyle = withTime && !estimated ? "short" : undefined;
  const locale = navigator.languages.find((tag) => tag.startsWith(language.value)) ?? language.value;
  const date = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle }).format(endedAt);
  return estimated ? t().about(date) : date;
}
