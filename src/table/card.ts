import * as v from "valibot";
import { BOT_LEVELS, GAME_IDS } from "../games/game.ts";
import { type PersonId, personIdSchema } from "../lib/ids.ts";
import { inviterOf, namesDeclined } from "./invitation.ts";
import { clockSettingsSchema, countSchema } from "./setup.ts";
import { memberAt, memberOf, type Table } from "./table.ts";

/** What a list of tables shows of one. It holds nothing secret. */
export const cardSchema = v.object({
  game: v.picklist(GAME_IDS),
  settings: v.unknown(),
  clock: clockSettingsSchema,
  host: v.string(),
  seats: v.array(
    v.nullable(
      v.object({
        person: personIdSchema,
        name: v.string(),
        level: v.optional(v.picklist(BOT_LEVELS)),
        reserved: v.optional(v.boolean()),
      }),
    ),
  ),
  imported: v.boolean(),
  paused: v.optional(v.boolean()),
  rematch: v.optional(v.boolean()),
  /** While a seat is reserved. */
  inviter: v.optional(personIdSchema),
  /** The names of those who have turned an invitation down. */
  declined: v.optional(v.array(v.string())),
  /** By seat, once the game is over. */
  places: v.optional(v.array(countSchema)),
});
export type Card = v.InferOutput<typeof cardSchema>;

export function isReservedFor({ seats }: Card, person: PersonId | undefined): boolean {
  return seats.some((seat) => seat?.reserved && seat.person === person);
}

export function cardOf(table: Table): Card {
  const { setup, match, host } = table;
  const seats = table.seats.map((_, seat) => {
    const member = memberAt(table, seat);
    if (!member) return null;
    return { person: member.id, name: member.name, level: member.level, reserved: table.reserved.includes(member.id) };
  });
  const outcome = match && table.game.outcome(match.state);
  return {
    game: setup.game,
    settings: setup.settings,
    clock: setup.clock,
    host: memberOf(table, host)?.name ?? "",
    seats,
    imported: match?.imported ?? false,
    paused: match?.pausedAt !== undefined,
    rematch: table.rematchOf !== undefined,
    inviter: inviterOf(table),
    declined: namesDeclined(table),
    places: outcome && [...outcome.places],
  };
}
