import type { CrosswordRefusalCode } from "../../../games/crossword/actions.ts";
import type { TypingRefusalCode } from "../typing.ts";

export type MoveRefusalCode = CrosswordRefusalCode | TypingRefusalCode;
