import { grammarOf } from "../../messages/grammar.ts";

const { plural } = grammarOf("en");

export const en = {
  title: "Pull up a chair.",
  lead: "Open a table, send the link, and play. All it takes is a name.",
  games: "Games",
  withFriends: "Play with friends",
  gameOptions: "Variant and clock",
  withComputer: "Play the computer",
  mine: "Your games",
  listed: "Public tables",
  showAll: (count: number): string => `Show all ${count}`,
  rematchOffered: "Rematch offered",
  freeSeats: (count: number): string => plural(count, { one: "# free seat", other: "# free seats" }),
  statuses: { open: "About to start", playing: "In play", finished: "Finished", closed: "Closed" },
  won: "Won",
  lost: "Lost",
  justNow: "just now",
  openRecord: (extension: string): string => `Open a ${extension} file`,
  recordNote: "Step through a game from another program, and have it reviewed.",
};

export type Messages = typeof en;
