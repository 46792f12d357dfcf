import { type Dispatch, type StateUpdater, useLayoutEffect, useState } from "preact/hooks";
import * as v from "valibot";
import type { Seat } from "../../games/game.ts";
import type { TableId } from "../../lib/ids.ts";
import type { Draft } from "../game-ui.ts";
import { storedForPerson } from "../kit/stored.ts";

const DRAFTS_KEPT = 100;

/** The newest first. */
const drafts = storedForPerson("drafts", v.array(v.object({ place: v.string(), value: v.unknown() })), []);

/** What this browser remembers of a table: a seat's unfinished move, an unfinished chat line, or how far the chat has been read. */
export function draftAt(table: TableId, owner: Seat | "spectator" | "chat" | "chatLine"): Draft {
  const place = `${table}/${owner}`;
  return {
    load<Value>(schema: v.GenericSchema<unknown, Value>): Value | undefined {
      const saved = drafts.peek().find((draft) => draft.place === place);
      const parsed = saved && v.safeParse(schema, saved.value);
      return parsed?.success ? parsed.output : undefined;
    },
    save(value): void {
      const others = drafts.peek().filter((draft) => draft.place !== place);
      drafts.value = [{ place, value }, ...others].slice(0, DRAFTS_KEPT);
    },
  };
}

/** The chat line being typed, which outlives a reload. */
export function useChatLine(table: TableId): [string, Dispatch<StateUpdater<string>>] {
  const draft = draftAt(table, "chatLine");
  const saved = (): string => draft.load(v.string()) ?? "";
  const [text, setText] = useState(saved);
  useLayoutEffect(() => {
    if (text !== saved()) draft.save(text);
  }, [text]);
  return [text, setText];
}
