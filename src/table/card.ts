import * as v from "valibot";
import { BOT_LEVELS, GAME_IDS } from "../games/game.ts";
import { personIdSchema } from "../lib/ids.ts";
import { clockSettingsSchema, countSchema } from "./setup.ts";
import { memberAt, memberOf, type Table } from "./table.ts";

/** What a list of tables shows of one. It holds nothing secret. */
export const cardSchema = v.object({
  game: v.picklist(GAME_IDS),
  settings: v.unknown(),
  clock: clockSettingsSchema,
  host: v.string(),
  seats: v.array(
    v.nullable(v.object({ person: personIdSchema, name: v.string(), level: v.optional(v.picklist(BOT_LEVELS)) })),
  ),
  imported: v.boolean(),
  /** By seat, once the game is over. */
  places: v.optional(v.array(countSchema)),
});
export type Card = v.InferOutput<typeof cardSchema>;

export function cardOf(table: Table): Card {
  const { setup, match, host } = table;
  const seats = table.seats.map((_, seat) => {
    const member = memberAt(table, seat);
    return member ? { person: member.id, name: member.name, level: member.level } : null;
  });
  const outcome = match && table.game.outcome(match.state);
  return {
    game: setup.game,
    settings: setup.settings,
    clock: setup.clock,
    host: memberOf(table, host)?.name ?? "",
    seats,
    imported: match?.imported ?? false,
    places: outcome && [...outcome.places],
  };
}
