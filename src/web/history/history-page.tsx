import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { figuresSchema, type Opponent, opponentsSchema } from "../../api/history.ts";
import { GAME_IDS, type GameId } from "../../games/game.ts";
import { Choice, Select } from "../kit/fields.tsx";
import { useAnswer } from "../net/use-answer.ts";
import { GAMES } from "../registry.ts";
import { Frame } from "../site/frame.tsx";
import { opponentNames } from "../site/opponent-names.ts";
import { useTab } from "../site/tab.ts";
import { GameFigures } from "./game-figures.tsx";
import { GameList } from "./game-list.tsx";
import { t } from "./messages/catalogue.ts";
import { OpponentActions } from "./opponent-actions.tsx";
import { TallyBar } from "./tally-bar.tsx";
import "./history.css";

/** An empty string stands for any. */
interface Filter {
  readonly game: GameId | "";
  readonly opponent: string;
}

function filterInAddress(): Filter {
  const query = new URLSearchParams(location.search);
  return { game: GAME_IDS.find((game) => game === query.get("game")) ?? "", opponent: query.get("opponent") ?? "" };
}

function queryOf(filter: Filter): string {
  return new URLSearchParams(Object.entries(filter).filter(([, value]) => value !== "")).toString();
}

export function HistoryPage(): VNode {
  const words = t();
  const [filter, setFilter] = useState(filterInAddress);
  const [blockChanges, setBlockChanges] = useState(0);
  const answer = useAnswer("opponents", opponentsSchema, blockChanges);
  const opponents = answer?.ok ? answer.value.opponents : [];
  const names = opponentNames(opponents);
  const query = queryOf(filter);
  useTab(words.title);

  function change(part: Partial<Filter>): void {
    const changed = { ...filter, ...part };
    setFilter(changed);
    // So that coming back from a game finds the same list.
    history.replaceState(null, "", `${location.pathname}?${queryOf(changed)}`);
  }

  const opponent = opponents.find(({ id }) => id === filter.opponent);
  return (
    <Frame width="wide">
      <h1>{words.title}</h1>
      <div class="history-filters">
        <Choice<Filter["game"]>
          label={words.game}
          value={filter.game}
          options={["", ...GAME_IDS]}
          nameOf={(game) => (game ? GAMES[game].cover.name() : words.allGames)}
          onChange={(game) => change({ game })}
        />
        <Select
          label={words.opponent}
          value={filter.opponent}
          options={["", ...names.keys()]}
          nameOf={(id) => names.get(id) ?? words.anyone}
          onChange={(id) => change({ opponent: id })}
        />
      </div>
      <Overview
        filter={filter}
        opponent={opponent}
        title={opponent ? words.against(names.get(opponent.id) ?? "") : words.overall}
        onBlockChange={() => setBlockChanges(blockChanges + 1)}
      />
      <GameList key={query} query={query} />
    </Frame>
  );
}

interface OverviewProps {
  readonly filter: Filter;
  readonly opponent: Opponent | undefined;
  readonly title: string;
  onBlockChange(): void;
}

/** The list below it reports any failure. */
function Overview({ filter, opponent, title, onBlockChange }: OverviewProps): VNode | null {
  const query = queryOf(filter);
  const figures = useAnswer(`figures?${query}`, figuresSchema);
  if (!figures?.ok) return null;
  const hasGames = Object.values(figures.value.tally).some((count) => count > 0);
  if (!hasGames && !opponent) return null;
  return (
    <section class="card panel history-overview" aria-label={title}>
      <div class="stack">
        <h2>{title}</h2>
        <TallyBar tally={figures.value.tally} isHeadToHead={opponent !== undefined} />
        {!filter.game && <p class="note">{t().pickAGame}</p>}
        {opponent?.invitable && (
          <OpponentActions opponent={opponent} game={filter.game || undefined} onBlockChange={onBlockChange} />
        )}
      </div>
      {filter.game && <GameFigures key={query} game={filter.game} figures={figures.value} showsBests={!opponent} />}
    </section>
  );
}
