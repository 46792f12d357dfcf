import { grammarOf } from "../../messages/grammar.ts";

const { plural, list } = grammarOf("en");

export const en = {
  title: "Pull up a chair.",
  lead: "Open a table, send the link, and play. All it takes is a name.",
  games: "Games",
  withFriends: "Play with friends",
  gameOptions: "Variant and clock",
  withComputer: "Play the computer",
  mine: "Your games",
  listed: "Public tables",
  history: "History",
  showMore: (count: number): string => `Show ${count} more`,
  paused: "Paused",
  waitingFor: (names: readonly string[]): string => `Waiting for ${list(names)}`,
  afloat: (scores: string): string => `Ships afloat: ${scores}`,
  lastMove: (name: string, move: string): string => `Last move: ${move} (${name})`,
  outcomes: {
    miss: "miss",
    hit: "hit",
    sunk: "sunk",
    passed: "pass",
    exchanged: "exchange",
    rejected: "word rejected",
    withdrawn: "word challenged off",
  },
  timeLeft: (time: string): string => `${time} left`,
  underAMinute: "under a minute left",
  invitation: "Invitation",
  invitedBy: (name: string): string => `${name} invites you to play.`,
  accept: "Accept",
  decline: "Decline",
  block: "Block",
  declined: (names: readonly string[]): string => `${list(names)} declined.`,
  rematchOffered: "Rematch offered",
  freeSeats: (count: number): string => plural(count, { one: "# free seat", other: "# free seats" }),
  statuses: { open: "About to start", playing: "In play", finished: "Finished", closed: "Closed" },
  openRecord: (extension: string): string => `Open a ${extension} file`,
  puzzles: "Puzzles",
  puzzlesNote: "A puzzle every day, and more from your own games.",
  study: "Study board and word judge",
  recordNote: "Check a word, study a position, or review a game from another program.",
};

export type Messages = typeof en;
