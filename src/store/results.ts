import type { TableId } from "../lib/ids.ts";
import { finishOf } from "../table/finish.ts";
import type { GameResult, PlayerResult } from "../table/results.ts";
import type { Backend, SummaryChange } from "./backend.ts";
import { flag, type Schema } from "./schema.ts";

/** In place of an opponent, for a finish in the game as a whole. */
export const ANYONE = "";

/** `endedAt` is always real time here. */
export interface StoredResult extends GameResult {
  readonly id: TableId;
}

/** A person is an opponent by their id. Each bot has a new one, so bots are known by their level. */
export function opponentIdOf({ person, level }: Pick<PlayerResult, "person" | "level">): string {
  return level ?? person;
}

/** A classic client is never the same person twice, and someone forgotten is nobody's opponent any more. */
export function isKnownOpponent({ kind, name }: PlayerResult): boolean {
  return kind !== "classic" && name !== "";
}

export function resultChanges(result: GameResult, isRated: boolean): SummaryChange[] {
  const { game, endedAt, estimated, counts, group, players } = result;
  const shared = { game, ended_at: endedAt, estimated: flag(estimated), counts: flag(counts), group_id: group ?? null };
  const rows = players.map(({ seat, person, name, kind, level, place, withdrew, score, figure, bestWord }) => ({
    ...shared,
    rated: flag(isRated && kind === "person"),
    seat,
    person,
    name,
    kind,
    level: level ?? null,
    place,
    withdrew: withdrew ?? null,
    score: score ?? null,
    figure: figure ?? null,
    best_word: bestWord?.word ?? null,
    best_word_points: bestWord?.points ?? null,
  }));
  return [
    { table: "results", rows },
    { table: "opponents", rows: opponentRows(result) },
    { table: "finishes", rows: counts ? finishRows(result) : [] },
  ];
}

/** Each person, with the ids of their opponents. */
function meetingsOf(players: readonly PlayerResult[]): { player: PlayerResult; opponents: string[] }[] {
  const known = players.filter(isKnownOpponent);
  const people = known.filter(({ kind }) => kind === "person");
  return people.map((player) => {
    const opponents = new Set(known.filter((other) => other.person !== player.person).map(opponentIdOf));
    return { player, opponents: [...opponents] };
  });
}

function opponentRows({ game, endedAt, players }: GameResult): Omit<Schema["opponents"], "log_id">[] {
  return meetingsOf(players).flatMap(({ player: { person }, opponents }) =>
    opponents.map((opponent) => ({ person, opponent, game, ended_at: endedAt })),
  );
}

/** Against one opponent, all that matters is which of the two finished ahead. */
function finishRows({ game, players }: GameResult): Omit<Schema["finishes"], "log_id">[] {
  return meetingsOf(players).flatMap(({ player, opponents }) =>
    [ANYONE, ...opponents].map((opponent) => {
      const others = players.filter((other) => other !== player && [ANYONE, opponentIdOf(other)].includes(opponent));
      const places = others.map(({ place }) => place);
      return { person: player.person, opponent, game, finish: finishOf(player.place, places) };
    }),
  );
}

/** The results of finished games, read without their logs. */
export class Results {
  readonly #backend: Backend;

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  /** In the order asked for. A table that has no result is left out. */
  async of(tables: readonly TableId[]): Promise<StoredResult[]> {
    const { db, among } = this.#backend;
    const query = db.selectFrom("results").selectAll().where("log_id", "in", among(tables));
    const rows = await query.orderBy("seat").execute();
    const hasEstimates = rows.some(({ estimated }) => estimated === 1);
    const period = hasEstimates ? await db.selectFrom("undated_period").selectAll().executeTakeFirst() : undefined;

    const found = new Map<TableId, StoredResult>();
    for (const row of rows) {
      found.set(row.log_id, {
        id: row.log_id,
        game: row.game,
        endedAt: row.estimated && period ? estimateRealTime(row.ended_at, period) : row.ended_at,
        estimated: row.estimated === 1,
        counts: row.counts === 1,
        group: row.group_id ?? undefined,
        players: [...(found.get(row.log_id)?.players ?? []), toPlayer(row)],
      });
    }
    return tables.flatMap((table) => found.get(table) ?? []);
  }
}

/** Format 1 kept only the sum of its outages, so they are taken to have been spread evenly over its time. */
function estimateRealTime(siteTime: number, { first_at, last_at, outage }: Schema["undated_period"]): number {
  const share = siteTime >= last_at ? 1 : (siteTime - first_at) / (last_at - first_at);
  return Math.round(siteTime + share * outage);
}

function toPlayer(row: Schema["results"]): PlayerResult {
  const { seat, person, name, kind, place, best_word: word, best_word_points: points } = row;
  return {
    seat,
    person,
    name,
    kind,
    level: row.level ?? undefined,
    place,
    withdrew: row.withdrew ?? undefined,
    score: row.score ?? undefined,
    figure: row.figure ?? undefined,
    bestWord: word !== null && points !== null ? { word, points } : undefined,
  };
}
