import type { HintJob } from "../bots/jobs.ts";
import type { Hint } from "../games/help.ts";
import type { TableId } from "../lib/ids.ts";
import { ok, type Result, refuse } from "../lib/result.ts";
import type { LogEngine } from "../log/engine.ts";
import { accessOf } from "../table/access.ts";
import type { Sender } from "../table/commands.ts";
import { gameEventsOf } from "../table/events.ts";
import { noteHint, seatToHint } from "../table/help.ts";
import { redact } from "../table/redact.ts";
import type { Services } from "./services.ts";
import type { TableTypes } from "./table-kind.ts";

interface HintRequest {
  readonly table: TableId;
  readonly sender: Sender;
  readonly turn: number;
  readonly address: string;
}

/** Thinks from the seat's own view. The hint is given only once the table's log says that it was. */
export async function giveHint(
  engine: LogEngine<TableTypes>,
  { bots, words }: Services,
  { table: id, sender, turn, address }: HintRequest,
): Promise<Result<Hint>> {
  const job = await engine.get(id).read(async (log): Promise<Result<HintJob>> => {
    const table = log.state;
    const access = accessOf(table, sender);
    const seat = access.ok ? seatToHint(table, sender.person, turn) : access;
    if (!seat.ok) return seat;
    const { game, setup, seats } = table;
    const seen = (await log.history()).map((entry) => redact(table, entry, seat.value));
    return ok({
      game: game.id,
      settings: setup.settings,
      seats: seats.length,
      events: gameEventsOf(seen),
      seat: seat.value,
      words: words.loadedFor(game, setup.settings).graph,
    });
  });
  if (!job.ok) return job;
  const hint = await bots.run("hint", { address, priority: "foreground" }, async () => job.value);
  if (!hint) return refuse("botsBusy");
  const noted = await engine.get(id).submit((table) => noteHint(table, sender.person, turn));
  return noted.ok ? ok(hint) : noted;
}
