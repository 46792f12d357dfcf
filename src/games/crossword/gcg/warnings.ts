import type { RefusalParams } from "../../../lib/result.ts";
import type { RecordWarning } from "../../game.ts";

/**
 * What is amiss in a record that still opens. With parameters: `wrongScore` and `wrongTotal` {recorded, computed},
 * `rackLacksTiles` {tiles}, `rackOfStrangeTiles` {letter}, `rackDeducted` {name, points}, and `unnamedPlayer`,
 * `sharedNickname`, `garbledName` and `lastRackUnknown` {name}.
 */
export type GcgWarningCode =
  | "wrongScore"
  | "wrongTotal"
  | "rackLacksTiles"
  | "rackOverfull"
  | "rackOfStrangeTiles"
  | "rackDeducted"
  | "lastRackUnknown"
  | "illegalPlayWithdrawn"
  | "playAfterLastTile"
  | "unnamedPlayer"
  | "sharedNickname"
  | "garbledName"
  | "lineSkipped";

export type GcgWarning = RecordWarning<GcgWarningCode>;

export function warningAt(line: number, code: GcgWarningCode, params: RefusalParams = {}): GcgWarning {
  return { line, code, params };
}
