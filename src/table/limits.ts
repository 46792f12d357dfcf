export const LONGEST_NAME = 24;
export const LONGEST_CHAT_LINE = 500;
export const MOST_CHAT_LINES = 2000;
export const MOST_MEMBERS = 2000;
/** Comings, goings, proposals and the like. Moves are not counted, so a game can always be finished. */
export const MOST_SIDE_EVENTS = 20_000;
