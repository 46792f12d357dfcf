import type { CrosswordRefusalCode } from "../../../games/crossword/actions.ts";
import type { GcgRefusalCode } from "../../../games/crossword/gcg/refusals.ts";
import type { TypingRefusalCode } from "../typing.ts";

/** About a file as a whole, so that its line would only mislead. */
export type FileRefusalCode = "fileTooLarge" | "missingPlayer";
export type MoveRefusalCode = Exclude<CrosswordRefusalCode | GcgRefusalCode | TypingRefusalCode, FileRefusalCode>;
