import type { LogEntry } from "../lib/entry.ts";
import type { LogId } from "../lib/ids.ts";
import { UnreadableLog } from "../store/logs.ts";

/** An error's kind and where it was thrown. Its message is left out, since it may quote a secret. */
function withoutMessage(error: unknown): string {
  if (!(error instanceof Error)) return "a value that is no error";
  const [heading, stack = ""] = [String(error), error.stack];
  return stack.startsWith(heading) ? error.name + stack.slice(heading.length) : error.name;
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

/** The same for a stored entry. It is well formed and in its place, so the likely fault is in the code. */
export function replay<Value>(log: LogId, { seq, event }: LogEntry<{ type: string }>, rules: () => Value): Value {
  try {
    return rules();
  } catch (error) {
    const reason = `the rules failed on a well-formed "${event.type}" event, with ${withoutMessage(error)}`;
    throw new UnreadableLog(log, seq, reason);
  }
}
