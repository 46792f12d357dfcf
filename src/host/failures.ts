import { UnreadableLog } from "../store/logs.ts";
import type { Entry, TableId } from "../table/events.ts";

/** An error's kind and where it was thrown. Its message is left out, since it may quote a rack or a fleet. */
function withoutMessage(error: unknown): string {
  if (!(error instanceof Error)) return "a value that is no error";
  const [heading, stack = ""] = [String(error), error.stack];
  return stack.startsWith(heading) ? error.name + stack.slice(heading.length) : error.name;
}

/** The entry is well formed and in its place, so the likely fault is in the code. */
export class ReplayFailure extends UnreadableLog {
  constructor(table: TableId, { seq, event }: Entry, cause: unknown) {
    super(table, seq, `the rules failed on a well-formed "${event.type}" event, with ${withoutMessage(cause)}`);
  }
}

export class MissingWordList extends UnreadableLog {
  constructor(table: TableId, list: string | undefined) {
    super(table, 1, `its word list ${list} is missing from the store`);
  }
}

/** A fault in the code, which sending the command again would only repeat. */
export class RulesFailure extends Error {
  constructor(cause: unknown) {
    super(`The rules failed on a command, with ${withoutMessage(cause)}`);
  }
}

/** Runs pure code on a command, so that its failure is not taken for the store's. */
export function runRules<Value>(rules: () => Value): Value {
  try {
    return rules();
  } catch (error) {
    throw new RulesFailure(error);
  }
}
