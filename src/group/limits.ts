import { DAY } from "../lib/duration.ts";

export const MOST_MEMBERS = 1000;
export const MOST_APPLICANTS = 1000;
export const MOST_GROUPS_OWNED = 100;
export const LONGEST_TITLE = 60;
/** Open challenges and tables made by one member. */
export const MOST_OFFERS = 5;
/** Unfinished games that one member has in the group. */
export const MOST_GAMES_AT_ONCE = 20;
export const MOST_TABLES = 2000;
/** Former members attached to one member. Past it, the oldest is no longer credited with late results. */
export const MOST_ATTACHED = 20;

export const RESULTS_KEPT = 50;
export const CHAT_LINES_KEPT = 100;

/** Long enough for a link sent to a family in the evening. */
export const DOOR_OPEN_FOR = DAY;
