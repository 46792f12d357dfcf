import type { PuzzleRefusalCode, PuzzleSource, ShownPuzzle, Verdict } from "../api/puzzles.ts";
import type { ServerRefusalCode } from "../api/refusals.ts";
import type { Answer } from "../games/puzzle.ts";
import { GAMES } from "../games/registry.ts";
import { DAY, MINUTE } from "../lib/duration.ts";
import type { PersonId } from "../lib/ids.ts";
import { range } from "../lib/list.ts";
import { ok, type Result, refuse } from "../lib/result.ts";
import type { Progress, StoredPuzzle } from "../store/puzzles.ts";
import { type Recipe, SharedPuzzles } from "./puzzle-maker.ts";
import type { Services } from "./services.ts";

/** After a miss, and after each right answer that follows it. Then the puzzle is learnt. */
const RETURNS_AFTER = [10 * MINUTE, DAY, 7 * DAY];
/** For each game, set of tiles and difficulty. It bounds what the store keeps. */
const PRACTICE_PUZZLES = 300;

export interface Solver {
  readonly person: PersonId | undefined;
  readonly address: string;
}

/** A right answer counts only once the puzzle has come back, so one just after seeing the answer does not. */
function progressAfter(before: Progress | undefined, isRight: boolean, now: number): Progress {
  const comeBack = (streak: number): number | undefined => RETURNS_AFTER[streak] && now + RETURNS_AFTER[streak];
  if (!isRight) return { isSolved: before?.isSolved ?? false, streak: 0, dueAt: comeBack(0) };
  if (before?.dueAt === undefined) return { isSolved: true, streak: before?.streak ?? 0, dueAt: undefined };
  if (now < before.dueAt) return before;
  return { isSolved: true, streak: before.streak + 1, dueAt: comeBack(before.streak + 1) };
}

/** Chooses puzzles and judges answers. An answer leaves the server only in a verdict. */
export class PuzzleService {
  readonly #services: Services;
  readonly #shared: SharedPuzzles;

  constructor(services: Services) {
    this.#services = services;
    this.#shared = new SharedPuzzles(services);
  }

  async next(source: PuzzleSource, { person, address }: Solver): Promise<Result<ShownPuzzle>> {
    const id = await this.#nextId(source, person);
    if (id === undefined) return refuse<PuzzleRefusalCode>("noPuzzleLeft");
    if (source.kind === "mine") return this.show(id, person);
    const recipe: Recipe = { difficulty: "medium", ...source };
    const stored = await this.#shared.get(id, recipe, address);
    return stored ? ok(shown(stored)) : refuse<ServerRefusalCode>("botsBusy");
  }

  async show(id: string, person: PersonId | undefined): Promise<Result<ShownPuzzle>> {
    const stored = await this.#load(id, person);
    return stored.ok ? ok(shown(stored.value)) : stored;
  }

  /** With no action, the person gives up, which is a miss. A move against the rules is refused, and is no miss. */
  async attempt(id: string, person: PersonId, address: string, action: unknown): Promise<Result<Verdict>> {
    const { store, clock } = this.#services;
    const stored = await this.#load(id, person);
    if (!stored.ok) return stored;
    const [best] = stored.value.answers;
    const givesUp = action === undefined;
    const answer = givesUp ? ok(best) : await this.#check(stored.value, action, address);
    if (!answer.ok) return answer;

    const isRight = !givesUp && answer.value !== undefined;
    const now = clock.realTime();
    const progress = progressAfter((await store.puzzles.progressOf(person, id)).get(id), isRight, now);
    await store.puzzles.saveProgress(person, id, progress);
    const verdict = { isRight, returnsIn: progress.dueAt && progress.dueAt - now };
    return ok(answer.value ? { ...verdict, answer: answer.value, best, table: stored.value.origin?.table } : verdict);
  }

  async #nextId(source: PuzzleSource, person: PersonId | undefined): Promise<string | undefined> {
    const { store, clock } = this.#services;
    if (source.kind === "mine") return person && store.puzzles.nextFor(person, clock.realTime());
    const language = GAMES[source.game].wordListId ? source.language : "all";
    const series = `${source.kind}-${source.game}-${language}`;
    if (source.kind === "daily") return `${series}-${Math.floor(clock.realTime() / DAY)}`;
    const prefix = `${series}-${source.difficulty}-`;
    const tried = person === undefined ? undefined : await store.puzzles.tried(person, prefix);
    return range(PRACTICE_PUZZLES)
      .map((number) => `${prefix}${number + 1}`)
      .find((id) => !tried?.has(id));
  }

  async #load(id: string, person: PersonId | undefined): Promise<Result<StoredPuzzle, PuzzleRefusalCode>> {
    const stored = await this.#services.store.puzzles.load(id);
    const isOpen = stored && (!stored.origin || stored.origin.owner === person);
    return isOpen ? ok(stored) : refuse("noSuchPuzzle");
  }

  async #check(solved: StoredPuzzle, action: unknown, address: string): Promise<Result<Answer | undefined>> {
    const { game, settings } = solved.puzzle;
    const words = await this.#services.words.wordsFor(GAMES[game], settings);
    if (!words) return refuse<ServerRefusalCode>("noSuchWordList");
    const job = { game, settings, words: words.graph, solved, action };
    const checked = await this.#services.bots.run("checkAttempt", { address, priority: "foreground" }, async () => job);
    return checked ?? refuse<ServerRefusalCode>("botsBusy");
  }
}

/** Leaves out the answers, and the game that the puzzle came from. */
function shown({ id, puzzle }: StoredPuzzle): ShownPuzzle {
  return { id, puzzle };
}
