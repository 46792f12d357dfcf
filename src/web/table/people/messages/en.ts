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
};

export type Messages = typeof en;
