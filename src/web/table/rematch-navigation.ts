import { useEffect, useRef } from "preact/hooks";
import type { Refusal } from "../../lib/result.ts";
import { navigate, tablePath } from "../router.ts";
import type { ClientTable } from "./client-table.ts";

/** Takes someone to their rematch, or to where their group pairs them, as it starts: not if they come back here later. */
export function useNextTable({ table: { rematch }, me, key, rights }: ClientTable): void {
  const next = me && rematch?.players?.includes(me.id) ? rematch.table : rights.group?.next;
  const atFirst = useRef(next);
  useEffect(() => {
    if (next && next !== atFirst.current) navigate(tablePath(next, key));
  }, [next]);
}

/** Takes someone who waits at the table of a rematch back to the old game when it is called off. */
export function useRematchCancellation(client: ClientTable | undefined, fatalError: Refusal | undefined): void {
  const old = fatalError?.code === "noSuchTable" && !client?.table.match ? client?.table.rematchOf : undefined;
  useEffect(() => {
    if (old) navigate(tablePath(old, client?.key), { replace: true });
  }, [old]);
}
