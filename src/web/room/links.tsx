import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Choice } from "../kit/fields.tsx";
import { t } from "../messages/shell.ts";
import { tablePath } from "../router.ts";
import { SharedLink } from "../site/shared-link.tsx";
import type { Room } from "./room.ts";

const LINK_KINDS = ["invite", "replay", "watch"] as const;
type LinkKind = (typeof LINK_KINDS)[number];

/** Those that this visitor may pass on, the most useful first. A listed table's bare address needs no key. */
export function linkKindsOf({ rights, table }: Room): LinkKind[] {
  const { status, options } = table;
  const isPublic = {
    invite: options.listed && status === "open" && rights.access === "invited",
    watch: options.listed && status === "playing" && options.spectators,
    replay: false,
  };
  return LINK_KINDS.filter((kind) => rights.keys[kind] || isPublic[kind]);
}

/** People copy the address bar too, so a link there that has been replaced gives way to the new one. */
export function useWorkingAddress({ id, key, rights, table }: Room): void {
  const { invite, watch, replay } = rights.keys;
  useEffect(() => {
    const wereReplaced = [...table.members.values()].some(({ gone }) => gone === "removed");
    const isStale = wereReplaced && key !== undefined && ![invite, watch, replay].includes(key);
    if (isStale) history.replaceState(null, "", tablePath(id, invite ?? watch));
  }, [invite, watch, table.erasedAt]);
}

export function Links({ room }: { readonly room: Room }): VNode | null {
  const words = t().links;
  const kinds = linkKindsOf(room);
  const [chosen, choose] = useState<LinkKind | undefined>(undefined);
  const kind = kinds.find((each) => each === chosen) ?? kinds[0];
  if (!kind) return null;
  return (
    <>
      {kinds.length > 1 && (
        <Choice<LinkKind>
          label={words.kind}
          value={kind}
          options={kinds}
          nameOf={(each) => words.kinds[each]}
          onChange={choose}
        />
      )}
      <SharedLink path={tablePath(room.id, room.rights.keys[kind])} hint={words.hints[kind]} />
      {kind === "watch" && room.table.options.listed && room.table.status === "open" && (
        <p class="hint">{words.publicSeats}</p>
      )}
    </>
  );
}
