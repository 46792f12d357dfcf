import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import * as v from "valibot";
import { type ShownPuzzle, shownPuzzleSchema, type Verdict, verdictSchema } from "../../api/puzzles.ts";
import { foldGame } from "../../games/game.ts";
import type { NamedMove } from "../../games/help.ts";
import { range } from "../../lib/list.ts";
import { ok, type Refusal, type Result, refuse } from "../../lib/result.ts";
import type { Draft, GameUi, PlayerInfo } from "../game-ui.ts";
import { ICONS, Icon } from "../kit/icon.tsx";
import { toast } from "../kit/notices.tsx";
import { usePressGuard } from "../kit/press-guard.ts";
import { SeatMark } from "../kit/seat-mark.tsx";
import { Problem, useTask } from "../kit/task.tsx";
import { explain } from "../messages/explain.ts";
import { fromNow } from "../messages/time.ts";
import { post, request } from "../net/http.ts";
import { GAMES, loadUi } from "../registry.ts";
import { type PageProps, tablePath } from "../router.ts";
import { DeadEnd } from "../site/dead-end.tsx";
import { Loading } from "../site/frame.tsx";
import { RulesButton } from "../site/rules-button.tsx";
import { useTab } from "../site/tab.ts";
import { t } from "./messages/catalogue.ts";
import { latestSource, openNextPuzzle } from "./next-puzzle.ts";
import "./puzzles.css";

const WRONG_ANSWER: Refusal = { code: "wrongAnswer" };

/** A puzzle is one move, which is not worth keeping across a reload. */
const NO_DRAFT: Draft = { load: () => undefined, save: () => {} };

interface SolvingProps extends ShownPuzzle {
  readonly ui: GameUi;
}

async function loadPuzzle(id: string): Promise<Result<SolvingProps>> {
  const shown = await request(`puzzles/${id}`, shownPuzzleSchema);
  if (!shown.ok) return shown;
  const ui = await loadUi(shown.value.puzzle.game);
  if (!ui) return refuse("unreachable");
  const settings = v.parse(ui.rules.settingsSchema, shown.value.puzzle.settings);
  return ok({ id, ui, puzzle: { ...shown.value.puzzle, settings } });
}

export function PuzzlePage({ id }: PageProps): VNode {
  const [loaded, setLoaded] = useState<Result<SolvingProps> | undefined>(undefined);
  useTab(t().title);
  useEffect(() => void loadPuzzle(id).then(setLoaded), []);
  if (!loaded) return <Loading />;
  return loaded.ok ? <Solving {...loaded.value} /> : <DeadEnd reason={explain(loaded.refusal)} />;
}

/** The game's own board, on which a move is an attempt. */
function Solving({ id, ui, puzzle }: SolvingProps): VNode {
  const words = t();
  const { game, settings, seats, seat, goal, target = 0, difficulty } = puzzle;
  const [verdict, setVerdict] = useState<Verdict | undefined>(undefined);
  const answer = verdict?.answer;
  const events = useMemo(() => [...puzzle.events, ...(answer?.events ?? [])], [answer]);
  const state = useMemo(() => foldGame(ui.rules, settings, seats, events), [events]);
  const players = range(seats).map((each): PlayerInfo => {
    const isMe = each === seat;
    // Opponents count as bots, so that the board offers no appeal to them.
    return { name: isMe ? words.solver : words.opponent, level: isMe ? undefined : "strong", withdrew: undefined };
  });

  async function attempt(action: unknown): Promise<Refusal | undefined> {
    const judged = await post(`puzzles/${id}/attempts`, verdictSchema, { body: { action } });
    if (!judged.ok) return judged.refusal;
    setVerdict(judged.value);
    return judged.value.answer ? undefined : WRONG_ANSWER;
  }

  async function act(action: unknown, { quiet = false } = {}): Promise<Refusal | undefined> {
    const refusal = await attempt(action);
    if (refusal && !quiet) toast(explain(refusal, ui));
    return refusal;
  }

  return (
    <main class="puzzle">
      <div class="puzzle-head">
        <a class="button square quiet" href="puzzles" aria-label={words.all} title={words.all}>
          <Icon shape={ICONS.previous} />
        </a>
        <h1>{GAMES[game].cover.name()}</h1>
        <span class="badge">{id.startsWith("daily") ? words.daily : words.difficulties[difficulty]}</span>
        <RulesButton ui={ui} settings={settings} />
      </div>
      <div class="puzzle-stage" translate={false}>
        <ui.Board
          key={answer === undefined}
          settings={settings}
          state={state}
          events={events}
          players={players}
          mySeat={seat}
          isLatest={!answer}
          isOver={false}
          mayAct={!answer}
          review={undefined}
          hinted={answer?.cells}
          draft={NO_DRAFT}
          act={act}
          explain={(refusal) => explain(refusal, ui)}
        />
      </div>
      <div class="card puzzle-task">
        <p class={verdict?.isRight ? "right" : undefined} role="status">
          <SeatMark seat={seat} />{" "}
          {verdict?.answer ? describeVerdict(verdict, verdict.answer) : words.goals[goal](target)}
        </p>
        <Choices verdict={verdict} onGiveUp={() => attempt(undefined)} />
      </div>
    </main>
  );
}

function describeVerdict({ isRight, best, returnsIn }: Verdict, answer: NamedMove): string {
  const words = t();
  const write = ({ text, score }: NamedMove): string => (score === undefined ? text : words.scoring(text, score));
  const sentences = [
    (isRight ? words.right : words.answer)(write(answer)),
    best && (best.score ?? 0) > (answer.score ?? 0) && words.best(write(best)),
    returnsIn !== undefined && words.returns(fromNow(returnsIn)),
  ];
  return sentences.filter(Boolean).join(" ");
}

interface ChoicesProps {
  readonly verdict: Verdict | undefined;
  onGiveUp(): Promise<Refusal | undefined>;
}

function Choices({ verdict, onGiveUp }: ChoicesProps): VNode {
  const words = t();
  const task = useTask();
  const isOver = verdict?.answer !== undefined;
  const guard = usePressGuard(String(isOver));
  const latest = latestSource.value ?? { kind: "mine" };
  // There is one puzzle a day, so practice follows it.
  const source = latest.kind === "daily" ? ({ ...latest, kind: "practice", difficulty: "medium" } as const) : latest;
  const label = isOver ? words.next : words.giveUp;
  return (
    <>
      <div class="puzzle-choices" {...guard}>
        {verdict?.table && (
          <a class="button small" href={tablePath(verdict.table)}>
            {words.toGame}
          </a>
        )}
        <button
          type="button"
          class={isOver ? "button small primary" : "button small"}
          onClick={() => task.run(isOver ? () => openNextPuzzle(source, { replace: true }) : onGiveUp)}
        >
          {task.isBusy && isOver ? words.making : label}
        </button>
      </div>
      <Problem refusal={task.refusal} />
    </>
  );
}
