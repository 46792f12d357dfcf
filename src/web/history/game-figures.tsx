import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Figures, GAMES_IN_FIGURES, type Series } from "../../api/history.ts";
import type { GameId } from "../../games/game.ts";
import { itemAt, range, sum } from "../../lib/list.ts";
import { Chart } from "../chart/chart.tsx";
import { dateOf } from "../game-row/words.ts";
import { Select } from "../kit/fields.tsx";
import { language } from "../messages/language.ts";
import { GAMES } from "../registry.ts";
import { tablePath } from "../router.ts";
import { t } from "./messages/catalogue.ts";

interface GameFiguresProps {
  readonly game: GameId;
  readonly figures: Figures;
  /** They are against anyone, so they have no place in a head-to-head. */
  readonly showsBests: boolean;
}

export function GameFigures({ game, figures, showsBests }: GameFiguresProps): VNode {
  const words = t();
  const names = words.figures[game];
  const [chosen, choose] = useState(0);
  const series = figures.series[chosen];
  const { bestFigure, bestWord } = figures;
  const average = series && sum(series.points.map(({ figure }) => figure)) / series.points.length;
  const describe = ({ settings, players }: Series): string =>
    `${GAMES[game].cover.describeSettings(settings)} · ${words.players(players)}`;

  return (
    <div class="stack">
      {figures.series.length > 1 && (
        <Select
          label={words.variant}
          value={chosen}
          options={range(figures.series.length)}
          nameOf={(index) => describe(itemAt(figures.series, index))}
          onChange={(index) => choose(index)}
        />
      )}
      <dl class="figures">
        {series && average !== undefined && (
          <div>
            <dt class="note">{names.average}</dt>
            <dd>{average.toLocaleString(language.value, { maximumFractionDigits: 1 })}</dd>
            <dd class="note">{words.inGames(series.points.length)}</dd>
          </div>
        )}
        {showsBests && bestFigure && <Best name={names.best} value={String(bestFigure.figure)} game={bestFigure} />}
        {showsBests && bestWord && (
          <Best name={words.bestWord} value={`${bestWord.word} ${bestWord.points}`} game={bestWord} />
        )}
      </dl>
      {series && average !== undefined && series.points.length > 1 && (
        <Chart title={names.chart} points={series.points} average={average} describe={words.oldestFirst} />
      )}
      <p class="note">
        {series && figures.series.length === 1 && `${describe(series)}. `}
        {series && figures.partial && `${words.latestOnly(GAMES_IN_FIGURES)} `}
        {names.note}
      </p>
    </div>
  );
}

interface BestProps {
  readonly name: string;
  readonly value: string;
  readonly game: Omit<Series["points"][number], "figure">;
}

function Best({ name, value, game }: BestProps): VNode {
  return (
    <div>
      <dt class="note">{name}</dt>
      <dd>{value}</dd>
      <dd class="note">
        <a href={tablePath(game.id)}>{dateOf(game)}</a>
      </dd>
    </div>
  );
}
