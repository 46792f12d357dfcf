import { DAY, MINUTE, SECOND } from "../lib/duration.ts";

export const MOST_CONNECTIONS = 64;
/** Connections to one port that have not joined yet. One more pushes out the oldest. */
export const MOST_UNJOINED = 16;

/** A Crossword client answers its number with its name unprompted. */
export const TIME_TO_GIVE_NAME = 10 * SECOND;
/** How long a Crossword client waits for a number that another connection has been given but has not taken. */
export const TIME_TO_WAIT_FOR_SEAT = SECOND;
/** A GoMoku3D client may show the settings to a person first. */
export const TIME_TO_ASK_TO_JOIN = MINUTE;
/** A Battleship client may have nothing to say until its ships are placed. */
export const TIME_TO_SPEAK = 5 * MINUTE;
export const TIME_TO_VOTE = 2 * MINUTE;

/** GoMoku3D moves that have come before their turns and wait in one queue. */
export const MOST_EARLY_MOVES = 256;

/** A table at which nothing has happened for so long gives up its port, unless a client is connected. */
export const TIME_TO_ABANDON = 7 * DAY;

/** An attempt to join reads the whole log, and so many entries weigh as much as one more attempt. */
export const ENTRIES_PER_LOG_READ = 500;
/** So many bytes weigh as much as one message against the rate limit, whatever they hold. */
export const BYTES_PER_MESSAGE = 1024;
/** Unread output. It has room for the history of a full cube of the largest size. */
export const LARGEST_BACKLOG_BYTES = 4 * 1024 * 1024;
/** How long the other side has to read the last words and hang up. */
export const TIME_TO_HANG_UP = 2 * SECOND;

/** The protocols have no ping, so it is left to TCP to notice a peer that has vanished. */
export const SOCKET_OPTIONS = { noDelay: true, keepAlive: true, keepAliveInitialDelay: 30 * SECOND } as const;
