import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../messages/shell.ts";
import { toast } from "./notices.tsx";

/** A component whose code is fetched when it is first shown, and so weighs on no other page. */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props>>();

  async function fetchCode(): Promise<void> {
    try {
      loaded.value = await load();
    } catch {
      toast(t().refusals.unreachable({}));
    }
  }

  return (props) => {
    useEffect(() => void fetchCode(), []);
    const Loaded = loaded.value;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
