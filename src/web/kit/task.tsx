import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Refusal } from "../../lib/result.ts";
import type { GameUi } from "../game-ui.ts";
import { explain } from "../messages/explain.ts";

export interface Task {
  readonly isBusy: boolean;
  /** Of the latest run. */
  readonly refusal: Refusal | undefined;
  run(work: () => Promise<Refusal | undefined>): Promise<void>;
}

/** The state of a form's request. A second press while it is under way does nothing. */
export function useTask(): Task {
  const [isBusy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<Refusal | undefined>(undefined);
  async function run(work: () => Promise<Refusal | undefined>): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    setRefusal(undefined);
    setRefusal(await work());
    setBusy(false);
  }
  return { isBusy, refusal, run };
}

export function Problem({
  refusal,
  ui,
}: {
  readonly refusal: Refusal | undefined;
  readonly ui?: GameUi;
}): VNode | null {
  if (!refusal) return null;
  return (
    <p class="problem" role="alert">
      {explain(refusal, ui)}
    </p>
  );
}
