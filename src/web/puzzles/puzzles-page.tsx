import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type PuzzleCounts, type PuzzleSource, puzzleCountsSchema } from "../../api/puzzles.ts";
import { GAME_IDS, type GameId, LANGUAGES } from "../../games/game.ts";
import { DIFFICULTIES } from "../../games/puzzle.ts";
import type { Result } from "../../lib/result.ts";
import { Choice } from "../kit/fields.tsx";
import { Problem, useTask } from "../kit/task.tsx";
import { language as pageLanguage } from "../messages/language.ts";
import { request } from "../net/http.ts";
import { GAMES } from "../registry.ts";
import { Frame, Loading } from "../site/frame.tsx";
import { useTab } from "../site/tab.ts";
import { t } from "./messages/catalogue.ts";
import { latestSource, openNextPuzzle } from "./next-puzzle.ts";
import "./puzzles.css";

export function PuzzlesPage(): VNode {
  const words = t();
  const latest = latestSource.value?.kind === "mine" ? undefined : latestSource.value;
  const [game, setGame] = useState<GameId>(latest?.game ?? "crossword");
  const [language, setLanguage] = useState(latest?.language ?? pageLanguage.value);
  const [counts, setCounts] = useState<Result<PuzzleCounts> | undefined>(undefined);
  const task = useTask();
  useTab(words.title);
  useEffect(() => void request("puzzles", puzzleCountsSchema).then(setCounts), []);
  if (!counts) return <Loading />;

  const { waiting, later, solved } = counts.ok ? counts.value : { waiting: 0, later: 0, solved: 0 };
  const open = (source: PuzzleSource): Promise<void> => task.run(() => openNextPuzzle(source));
  return (
    <Frame width="narrow">
      <h1>{words.title}</h1>
      <section class="card panel stack">
        <h2>{words.mine}</h2>
        <p class="note">{words.mineNote}</p>
        {counts.ok ? <p>{words.counts(waiting, later, solved)}</p> : <Problem refusal={counts.refusal} />}
        {waiting > 0 && (
          <button type="button" class="button primary" onClick={() => open({ kind: "mine" })}>
            {words.solve}
          </button>
        )}
      </section>
      <section class="card panel stack">
        <h2>{words.fromBots}</h2>
        <Choice
          label={words.game}
          value={game}
          options={GAME_IDS}
          nameOf={(id) => GAMES[id].cover.name()}
          onChange={(id) => setGame(id)}
        />
        {game === "crossword" && (
          <Choice
            label={words.tiles}
            value={language}
            options={LANGUAGES}
            nameOf={(code) => words.languages[code]}
            onChange={(code) => setLanguage(code)}
          />
        )}
        <button
          type="button"
          class={waiting > 0 ? "button" : "button primary"}
          onClick={() => open({ kind: "daily", game, language })}
        >
          {words.daily}
        </button>
        <fieldset>
          <legend class="field-label">{words.practise}</legend>
          <div class="dialog-actions">
            {DIFFICULTIES.map((difficulty) => (
              <button
                key={difficulty}
                type="button"
                class="button"
                onClick={() => open({ kind: "practice", game, language, difficulty })}
              >
                {words.difficulties[difficulty]}
              </button>
            ))}
          </div>
        </fieldset>
        <p class="note puzzle-making" role="status">
          {task.isBusy && words.making}
        </p>
        <Problem refusal={task.refusal} />
      </section>
    </Frame>
  );
}
