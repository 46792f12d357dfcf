import { grammarOf } from "../../../messages/grammar.ts";

const { plural } = grammarOf("en");

export const en = {
  watching: "watching",
  spectators: (count: number): string =>
    plural(count, { one: "# more person is looking on.", other: "# more people are looking on." }),
  mute: "Mute",
  unmute: "Unmute",
  newLinks: "The old links no longer work. Share a new one:",
  left: "has left",
  removed: "removed from the chat",
  removeQuestion: (name: string): string => `Remove ${name}?`,
  removeGuest: "They cannot come back, and their name and messages are hidden from everyone.",
  removePlayer:
    "Their messages are hidden, and they can no longer chat or join a rematch. They keep their seat and this game.",
  removeLinks: "The links to play and to watch are replaced, so anyone who has not given a name here needs a new one.",
  removeListing: "The table stops being public.",
};

export type Messages = typeof en;
