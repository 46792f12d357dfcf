import { itemAt } from "../../../lib/list.ts";
import { ok, type Result } from "../../../lib/result.ts";
import type { Forfeit, GameRecord, Language } from "../../game.ts";
import type { CrosswordEvent } from "../events.ts";
import type { CrosswordSettings } from "../settings.ts";
import { playerAt } from "../state.ts";
import type { GcgRefusalCode, GcgRefused } from "./refusals.ts";
import { Replay } from "./replay.ts";
import { type Seating, seatPlayers } from "./seating.ts";
import { parseTranscript } from "./transcript.ts";
import type { GcgWarning } from "./warnings.ts";

export interface GcgReading {
  readonly record: GameRecord<CrosswordSettings, CrosswordEvent>;
  /** In the order of their lines. */
  readonly warnings: readonly GcgWarning[];
  /** By seat, each with the last running total. */
  readonly players: readonly { readonly nickname: string; readonly score: number }[];
  readonly finished: boolean;
  /** Withdrawn ones too. */
  readonly plays: number;
}

interface Attempt {
  readonly replay: Replay;
  readonly objection: GcgRefused | undefined;
}

/** Most files that name no tile set are English, so English wins a tie. */
const LIKELIEST_FIRST: readonly Language[] = ["en", "pl", "it"];

/** Without `language`, the tiles are those that the file names, or else the set that gives its scores. */
export function readGcg(text: string, language?: Language): Result<GcgReading, GcgRefusalCode> {
  const transcript = parseTranscript(text);
  if (!transcript.ok) return transcript;
  const seated = seatPlayers(transcript.value);
  if (!seated.ok) return seated;
  const seating = seated.value;
  const declared = language ?? transcript.value.tileLanguage ?? transcript.value.lexiconLanguage;
  const attempts = (declared ? [declared] : LIKELIEST_FIRST).map((candidate) => attempt(seating, candidate));
  const { replay, objection } = itemAt(attempts.sort(bestFirst), 0);
  if (objection) return objection;

  const { state, events, plays } = replay;
  return ok({
    record: { settings: state.settings, names: namesOf(seating), events, forfeits: forfeitsOf(seating) },
    warnings: [...seating.warnings, ...replay.warnings].sort((one, other) => one.line - other.line),
    players: seating.players.map(({ nickname }, seat) => ({ nickname, score: playerAt(state, seat).score })),
    finished: state.ending !== null,
    plays,
  });
}

function attempt(seating: Seating, language: Language): Attempt {
  const replay = new Replay(language, seating);
  return { replay, objection: replay.run() };
}

/** The most plays scored as recorded, then the furthest through the file, then the fewest warnings. */
function bestFirst(one: Attempt, other: Attempt): number {
  const agreements = ({ replay }: Attempt): number =>
    replay.plays - replay.warnings.filter(({ code }) => code === "wrongScore").length;
  const reach = ({ objection }: Attempt): number => Number(objection?.refusal.params?.line ?? Number.MAX_SAFE_INTEGER);
  const warnings = ({ replay }: Attempt): number => replay.warnings.length;
  return agreements(other) - agreements(one) || reach(other) - reach(one) || warnings(one) - warnings(other);
}

function forfeitsOf({ players, entries }: Seating): (Forfeit | undefined)[] {
  const resignations = entries.filter((entry) => entry.kind === "resignation");
  return players.map((_, seat) => resignations.find((entry) => entry.seat === seat)?.forfeit);
}

/** The first kind of name that tells the players apart. */
function namesOf({ players }: Seating): string[] {
  const kinds = [players.map(({ fullName }) => fullName), players.map(({ nickname }) => nickname)];
  const distinct = kinds.find((names) => new Set(names).size === names.length && !names.includes(""));
  return distinct ?? players.map(({ fullName }, seat) => `${fullName} ${seat + 1}`.trim());
}
