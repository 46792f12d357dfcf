import { type Figures, GAMES_IN_FIGURES, type Opponent, type PlayedGame, type Series } from "../api/history.ts";
import type { GameId } from "../games/game.ts";
import { SCORINGS } from "../games/registry.ts";
import type { PersonId } from "../lib/ids.ts";
import type { HistoryFilter, HistoryPosition } from "../store/history.ts";
import { isKnownOpponent, opponentIdOf } from "../store/results.ts";
import type { Store } from "../store/store.ts";
import type { TableSummary } from "../store/tables.ts";

/** The newest first, and where to go on from if there are more. */
export async function gamesOf(
  store: Store,
  person: PersonId,
  filter: HistoryFilter,
  most: number,
  before?: HistoryPosition,
): Promise<{ games: PlayedGame[]; next: HistoryPosition | undefined }> {
  const found = await store.history.games(person, filter, most + 1, before);
  const shown = found.slice(0, most);
  const tables = await store.tables.withIds(shown.map(({ log_id }) => log_id));
  return { games: await playedGames(store, tables), next: found.length > most ? shown.at(-1) : undefined };
}

/** Those of these tables that have a result, in the same order. */
export async function playedGames(store: Store, tables: readonly TableSummary[]): Promise<PlayedGame[]> {
  const cards = new Map(tables.map(({ id, card }) => [id, card]));
  return (await store.results.of([...cards.keys()])).flatMap((result) => {
    const card = cards.get(result.id);
    return card ? { ...result, settings: card.settings, clock: card.clock } : [];
  });
}

export async function figuresOf(store: Store, person: PersonId, filter: HistoryFilter): Promise<Figures> {
  const tally = await store.history.tally(person, filter);
  if (!filter.game) return { partial: false, tally, series: [] };
  const { games, next } = await gamesOf(store, person, filter, GAMES_IN_FIGURES);
  const counted = games.filter(({ counts }) => counts);
  const series = seriesOf(counted, person);
  return { partial: next !== undefined, tally, series, ...(await bestsOf(store, person, filter.game)) };
}

/** A score among four, or shots at another fleet, would not compare. The latest played comes first. */
function seriesOf(games: readonly PlayedGame[], person: PersonId): Series[] {
  const byTerms = new Map<string, Series>();
  for (const { id, endedAt, estimated, settings, players } of games) {
    const figure = players.find((player) => player.person === person)?.figure;
    if (figure === undefined) continue;
    const terms = JSON.stringify([settings, players.length]);
    const series = byTerms.get(terms) ?? { settings, players: players.length, points: [] };
    series.points.unshift({ id, endedAt, estimated, figure });
    byTerms.set(terms, series);
  }
  return [...byTerms.values()];
}

async function bestsOf(store: Store, person: PersonId, game: GameId): Promise<Partial<Figures>> {
  const ofFigure = await store.history.best(person, game, "figure", SCORINGS[game].bestFigure);
  const ofWord = await store.history.best(person, game, "best_word_points", "highest");
  const bests: Partial<Figures> = {};
  const results = await store.results.of([ofFigure, ofWord].filter((id) => id !== undefined));
  for (const { id, endedAt, estimated, players } of results) {
    const { figure, bestWord } = players.find((player) => player.person === person) ?? {};
    if (id === ofFigure && figure !== undefined) bests.bestFigure = { id, endedAt, estimated, figure };
    if (id === ofWord && bestWord) bests.bestWord = { id, endedAt, estimated, ...bestWord };
  }
  return bests;
}

/** The latest first, each by the name that they had in their last game with this person. */
export async function opponentsOf(store: Store, person: PersonId): Promise<Opponent[]> {
  const results = await store.results.of(await store.history.latestByOpponent(person));
  const blocked = await store.blocks.madeBy(person);
  const managed = await store.groups.managedAmong(results.flatMap(({ players }) => players.map((each) => each.person)));
  const opponents = new Map<string, Opponent>();
  for (const { players } of results.toSorted((one, other) => other.endedAt - one.endedAt)) {
    for (const player of players.filter(isKnownOpponent)) {
      const id = opponentIdOf(player);
      if (player.person === person || opponents.has(id)) continue;
      const invitable = player.kind === "person" && !managed.has(person) && !managed.has(player.person);
      opponents.set(id, { id, name: player.name, level: player.level, blocked: blocked.has(player.person), invitable });
    }
  }
  return [...opponents.values()];
}
