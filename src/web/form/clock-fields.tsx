import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Game } from "../../games/game.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../lib/duration.ts";
import { type ClockSettings, overtimeAllowed } from "../../table/setup.ts";
import { Choice, Select } from "../kit/fields.tsx";
import { duration } from "../messages/time.ts";
import { t } from "./messages/catalogue.ts";

function inSeconds(unit: number, counts: readonly number[]): number[] {
  return counts.map((count) => (count * unit) / SECOND);
}

const TIMES = {
  perMove: [
    ...inSeconds(SECOND, [10, 20, 30]),
    ...inSeconds(MINUTE, [1, 2, 3, 5, 10, 30]),
    ...inSeconds(HOUR, [1, 12]),
    ...inSeconds(DAY, [1, 2, 3, 7, 14]),
  ],
  bank: inSeconds(MINUTE, [1, 3, 5, 10, 15, 20, 25, 30, 45, 60, 90]),
};
const INCREMENTS = [0, 2, 5, 10, 15, 30, 60];
const OVERTIME_MINUTES = [0, 1, 2, 3, 5, 10, 15];

const USUAL_CLOCKS: Readonly<Record<ClockSettings["kind"], ClockSettings>> = {
  none: { kind: "none" },
  perMove: { kind: "perMove", seconds: 120 },
  bank: { kind: "bank", seconds: 900, incrementSeconds: 5 },
};

interface ClockFieldsProps {
  readonly rules: Game;
  readonly clock: ClockSettings;
  /** By default, all. */
  readonly kinds: readonly ClockSettings["kind"][] | undefined;
  onChange(clock: ClockSettings): void;
}

export function ClockFields({ rules: { overtime }, clock, kinds, onChange }: ClockFieldsProps): VNode {
  const words = t().clock;
  const inWords = (seconds: number): string => duration(seconds * SECOND);
  const hasOvertime = overtimeAllowed(clock) > 0;
  // A form may keep its clock when another game is chosen.
  useEffect(() => {
    if (clock.kind === "bank" && hasOvertime && !overtime) onChange({ ...clock, overtimeMinutes: undefined });
  }, [hasOvertime, overtime]);
  return (
    <>
      <Choice
        label={words.label}
        note={overtime && hasOvertime ? words.overtimeNote(overtime.pointsPerMinute) : words.notes[clock.kind]}
        value={clock.kind}
        options={kinds ?? Object.values(USUAL_CLOCKS).map(({ kind }) => kind)}
        nameOf={(kind) => words.kinds[kind]}
        onChange={(kind) => onChange(USUAL_CLOCKS[kind])}
      />
      {clock.kind !== "none" && (
        <div class="field-pair">
          <Select
            label={words.time}
            value={clock.seconds}
            options={TIMES[clock.kind]}
            nameOf={inWords}
            onChange={(seconds) => onChange({ ...clock, seconds })}
          />
          {clock.kind === "bank" && (
            <Select
              label={words.increment}
              value={clock.incrementSeconds}
              options={INCREMENTS}
              nameOf={inWords}
              onChange={(incrementSeconds) => onChange({ ...clock, incrementSeconds })}
            />
          )}
        </div>
      )}
      {clock.kind === "bank" && overtime && (
        <Select
          label={words.overtime}
          value={clock.overtimeMinutes ?? 0}
          options={OVERTIME_MINUTES}
          nameOf={(minutes) => (minutes > 0 ? duration(minutes * MINUTE) : words.noOvertime)}
          onChange={(minutes) => onChange({ ...clock, overtimeMinutes: minutes || undefined })}
        />
      )}
    </>
  );
}
