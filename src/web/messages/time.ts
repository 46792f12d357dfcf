import { DAY, HOUR, MINUTE, SECOND } from "../../lib/duration.ts";
import { language } from "./language.ts";

const UNITS = [
  { unit: "day", length: DAY },
  { unit: "hour", length: HOUR },
  { unit: "minute", length: MINUTE },
] as const;
const SECONDS = { unit: "second", length: SECOND } as const;

function inUnits(count: number, unit: string, unitDisplay: "long" | "short" | "narrow"): string {
  return new Intl.NumberFormat(language.value, { style: "unit", unit, unitDisplay }).format(count);
}

/** Exactly, in the largest unit that fits: "90 seconds", "3 days". */
export function duration(milliseconds: number, display: "long" | "short" = "long"): string {
  const { unit, length } = UNITS.find((each) => milliseconds > 0 && milliseconds % each.length === 0) ?? SECONDS;
  return inUnits(milliseconds / length, unit, display);
}

/** Roughly: "in 2 minutes", or for a negative time "3 days ago". */
export function fromNow(milliseconds: number): string {
  const { unit, length } = UNITS.find((each) => Math.abs(milliseconds) >= each.length) ?? SECONDS;
  return new Intl.RelativeTimeFormat(language.value).format(Math.round(milliseconds / length), unit);
}

/** "4:07", "1:04:07", "2d 5h" or, in overtime, "−0:12". It rounds up, so that 0:00 means that the time is gone. */
export function clockFace(milliseconds: number): string {
  if (milliseconds < 0) return `−${clockFace(-milliseconds)}`;
  const left = Math.ceil(milliseconds / SECOND) * SECOND;
  const hours = Math.floor((left % DAY) / HOUR);
  if (left >= DAY) return `${inUnits(Math.floor(left / DAY), "day", "narrow")} ${inUnits(hours, "hour", "narrow")}`;
  const minutes = Math.floor((left % HOUR) / MINUTE);
  const seconds = twoDigits((left % MINUTE) / SECOND);
  return hours > 0 ? `${hours}:${twoDigits(minutes)}:${seconds}` : `${minutes}:${seconds}`;
}

function twoDigits(count: number): string {
  return String(count).padStart(2, "0");
}
