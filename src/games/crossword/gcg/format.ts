import type { RecordFormat } from "../../game.ts";
import { ok } from "../../result.ts";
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
