import type { VNode } from "preact";
import { BOT_LEVELS } from "../../games/game.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../lib/duration.ts";
import { range } from "../../lib/list.ts";
import {
  FORMATS,
  MOST_ROUNDS,
  noShowSecondsOf,
  type Setup,
  startsAllAtOnce,
  usesSpread,
} from "../../tournament/setup.ts";
import { Choice, Select, Toggle } from "../kit/fields.tsx";
import { t as shared } from "../messages/shell.ts";
import { duration } from "../messages/time.ts";
import { t } from "./messages/catalogue.ts";

const inSeconds = (times: readonly number[]): number[] => times.map((time) => time / SECOND);

const MINUTES = [10, 15, 20, 30, 40, 45, 60, 90, 120];
const BREAKS = inSeconds([30 * SECOND, MINUTE, 2 * MINUTE, 5 * MINUTE, 10 * MINUTE, 30 * MINUTE, HOUR, DAY]);
const NO_SHOW_WAITS = inSeconds([
  30 * SECOND,
  MINUTE,
  2 * MINUTE,
  5 * MINUTE,
  10 * MINUTE,
  30 * MINUTE,
  DAY,
  3 * DAY,
  7 * DAY,
  14 * DAY,
]);
const SPREAD_CAPS = [100, 150, 200, 250, 300, 350];
const FORFEIT_SPREADS = [0, 25, 50, 75, 100, 150, 200, 300];

interface SetupFieldsProps {
  readonly setup: Setup;
  update(change: Partial<Setup>): void;
}

export function FormatFields({ setup, update }: SetupFieldsProps): VNode {
  const words = t().form;
  const { format } = setup;
  return (
    <>
      <Choice
        label={words.format}
        note={words.formatNotes[format]}
        value={format}
        options={FORMATS}
        nameOf={(option) => t().formats[option]}
        onChange={(option) => update({ format: option, breakSeconds: undefined })}
      />
      {format === "swiss" && (
        <Select
          label={words.rounds}
          value={setup.rounds}
          options={[undefined, ...range(MOST_ROUNDS + 1).slice(1)]}
          nameOf={(rounds) => (rounds ? String(rounds) : words.usualRounds)}
          onChange={(rounds) => update({ rounds })}
        />
      )}
      {format === "roundRobin" && (
        <>
          <Toggle label={words.double} checked={setup.double} onChange={(double) => update({ double })} />
          <Toggle
            label={words.allAtOnce}
            note={words.allAtOnceNote}
            checked={setup.allAtOnce}
            onChange={(allAtOnce) => update({ allAtOnce })}
          />
        </>
      )}
      {format === "nonStop" && (
        <Select
          label={words.minutes}
          value={setup.minutes}
          options={MINUTES}
          nameOf={(minutes) => duration(minutes * MINUTE)}
          onChange={(minutes) => update({ minutes })}
        />
      )}
    </>
  );
}

/** Those that most organisers leave as they are. */
export function RuleFields({ setup, update }: SetupFieldsProps): VNode {
  const words = t().form;
  const { format, overTheBoard } = setup;
  const inWords = (seconds: number): string => duration(seconds * SECOND);
  const nobody = format === "nonStop" ? words.waits : t().bye;
  return (
    <>
      {format !== "nonStop" && !startsAllAtOnce(setup) && (
        <Select
          label={words.nextRound}
          value={setup.breakSeconds}
          options={[undefined, ...BREAKS]}
          nameOf={(seconds) => (seconds ? words.afterBreak(inWords(seconds)) : words.byHand)}
          onChange={(breakSeconds) => update({ breakSeconds })}
        />
      )}
      {!overTheBoard && (
        <>
          <Select<Setup["odd"]>
            label={words.odd}
            value={setup.odd}
            options={["bye", ...BOT_LEVELS]}
            nameOf={(odd) => (odd === "bye" ? nobody : `Bot: ${shared().levels[odd]}`)}
            onChange={(odd) => update({ odd })}
          />
          <Select
            label={words.noShow}
            value={noShowSecondsOf(setup)}
            options={NO_SHOW_WAITS}
            nameOf={inWords}
            onChange={(noShowSeconds) => update({ noShowSeconds })}
          />
        </>
      )}
      {format === "swiss" && (
        <Toggle
          label={words.lastRoundByRank}
          note={t().rules.lastRoundByRank}
          checked={setup.lastRoundByRank}
          onChange={(lastRoundByRank) => update({ lastRoundByRank })}
        />
      )}
      {usesSpread(setup) && (
        <>
          <Select
            label={words.spreadCap}
            value={setup.spreadCap}
            options={[undefined, ...SPREAD_CAPS]}
            nameOf={(cap) => (cap ? String(cap) : words.noCap)}
            onChange={(spreadCap) => update({ spreadCap })}
          />
          <Select
            label={words.forfeitSpread}
            value={setup.forfeitSpread}
            options={FORFEIT_SPREADS}
            nameOf={String}
            onChange={(forfeitSpread) => update({ forfeitSpread })}
          />
        </>
      )}
    </>
  );
}
