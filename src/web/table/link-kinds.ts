import { useEffect } from "preact/hooks";
import { tablePath } from "../router.ts";
import type { ClientTable } from "./client-table.ts";

const LINK_KINDS = ["invite", "replay", "watch"] as const;
export type LinkKind = (typeof LINK_KINDS)[number];

/** Those that this visitor may pass on, the most useful first. A listed table's bare address needs no key. */
export function linkKindsOf({ rights, table }: ClientTable): LinkKind[] {
  const { status, options } = table;
  const isPublic = {
    invite: options.listed && status === "open" && rights.access === "invited",
    watch: options.listed && status === "playing" && options.spectators,
    replay: false,
  };
  return LINK_KINDS.filter((kind) => rights.keys[kind] || isPublic[kind]);
}

/** People copy the address bar too, so a link there that has been replaced gives way to the new one. */
export function useWorkingAddress({ id, key, rights, table }: ClientTable): void {
  const { invite, watch, replay } = rights.keys;
  useEffect(() => {
    const wereReplaced = [...table.members.values()].some(({ gone }) => gone === "removed");
    const isStale = wereReplaced && key !== undefined && ![invite, watch, replay].includes(key);
    if (isStale) history.replaceState(null, "", tablePath(id, invite ?? watch));
  }, [invite, watch, table.erasedAt]);
}
