import * as v from "valibot";
import type { Opponent } from "../../api/history.ts";
import { personIdSchema } from "../../lib/ids.ts";
import { t } from "../messages/shell.ts";
import { shownName } from "./muting.ts";

/** By id. Namesakes are numbered, in an order that does not change as games are played. */
export function opponentNames(opponents: readonly Opponent[]): Map<string, string> {
  const named = opponents.map(({ id, name, level }) => ({
    id,
    name: level ? `Bot (${t().levels[level].toLowerCase()})` : shownName(v.parse(personIdSchema, id), name),
  }));
  return new Map(
    named.map(({ id, name }) => {
      const earlier = named.filter((other) => other.name === name && other.id < id).length;
      return [id, earlier > 0 ? `${name} (${earlier + 1})` : name];
    }),
  );
}
