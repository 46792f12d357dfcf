import { itemAt } from "../../../lib/list.ts";
import { ok, type Result } from "../../../lib/result.ts";
import type { GameRecord, Language } from "../../game.ts";
import type { CrosswordEvent } from "../events.ts";
import type { CrosswordSettings } from "../settings.ts";
import { playerAt } from "../state.ts";
import type { GcgRefusalCode, GcgRefused } from "./refusals.ts";
import { type Mismatch, Replay } from "./replay.ts";
import { parseTranscript, type Transcript } from "./transcript.ts";

export interface GcgReading {
  readonly record: GameRecord<CrosswordSettings, CrosswordEvent>;
  /** By seat, each with the last running total. */
  readonly players: readonly { readonly nickname: string; readonly score: number }[];
  readonly finished: boolean;
  /** Withdrawn ones too. */
  readonly plays: number;
  readonly mismatches: readonly Mismatch[];
  readonly wrongTotals: readonly Mismatch[];
}

interface Attempt {
  readonly replay: Replay;
  readonly objection: GcgRefused | undefined;
}

/** Most files that name no tile set are English, so English wins a tie. */
const LIKELIEST_FIRST: readonly Language[] = ["en", "pl", "it"];

/** Without `language`, the tiles are those that the file names, or else the set that gives its scores. */
export function readGcg(text: string, language?: Language): Result<GcgReading, GcgRefusalCode> {
  const parsed = parseTranscript(text);
  if (!parsed.ok) return parsed;
  const transcript = parsed.value;
  const declared = language ?? transcript.tileLanguage ?? transcript.lexiconLanguage;
  const attempts = (declared ? [declared] : LIKELIEST_FIRST).map((candidate) => attempt(transcript, candidate));
  const { replay, objection } = itemAt(attempts.sort(bestFirst), 0);
  if (objection) return objection;

  const { state, events, plays, mismatches, wrongTotals } = replay;
  const players = [...transcript.players].sort(([one], [other]) => one - other).map(([, player]) => player);
  const fullNames = players.map(({ fullName }) => fullName);
  const names = new Set(fullNames).size === players.length ? fullNames : players.map(({ nickname }) => nickname);
  return ok({
    record: { settings: state.settings, names, events },
    players: players.map(({ nickname }, seat) => ({ nickname, score: playerAt(state, seat).score })),
    finished: state.ending !== null,
    plays,
    mismatches,
    wrongTotals,
  });
}

function attempt(transcript: Transcript, language: Language): Attempt {
  const replay = new Replay(language, transcript.players.size);
  return { replay, objection: replay.run(transcript) };
}

/** The most plays scored as recorded, then the furthest through the file. */
function bestFirst(one: Attempt, other: Attempt): number {
  const agreements = ({ replay }: Attempt): number => replay.plays - replay.mismatches.length;
  const reach = ({ objection }: Attempt): number => Number(objection?.refusal.params?.line ?? Number.MAX_SAFE_INTEGER);
  return agreements(other) - agreements(one) || reach(other) - reach(one);
}
