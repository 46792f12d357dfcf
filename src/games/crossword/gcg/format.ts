import { ok } from "../../../lib/result.ts";
import type { RecordFormat } from "../../game.ts";
import type { CrosswordEvent } from "../events.ts";
import type { CrosswordSettings } from "../settings.ts";
import { readGcg } from "./read.ts";
import { writeGcg } from "./write.ts";

export const gcg: RecordFormat<CrosswordSettings, CrosswordEvent> = {
  extension: "gcg",
  write: writeGcg,
  read: (text) => {
    const reading = readGcg(text);
    return reading.ok ? ok(reading.value.record) : reading;
  },
};
