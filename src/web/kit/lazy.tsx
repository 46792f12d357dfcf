import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { withMessages } from "../messages/catalogue.ts";
import { t } from "../messages/shell.ts";
import { toast } from "./notices.tsx";

/**
 * A component whose code, styles and words are fetched when it is first shown, and so weigh on nothing else.
 * If they cannot be, the placeholder says so; without one a toast does, and a dialog is closed.
 */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  Placeholder?: FunctionComponent<{ readonly hasFailed: boolean }>,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props>>();

  return (props) => {
    const [hasFailed, setFailed] = useState(false);

    async function fetchCode(): Promise<void> {
      try {
        loaded.value ??= await withMessages(load());
      } catch {
        setFailed(true);
        if (!Placeholder) toast(t().refusals.unreachable({}));
        if ("onClose" in props && typeof props.onClose === "function") props.onClose();
      }
    }
    useLayoutEffect(() => void fetchCode(), []);

    const Loaded = loaded.value;
    if (Loaded) return <Loaded {...props} />;
    return Placeholder ? <Placeholder hasFailed={hasFailed} /> : null;
  };
}
