import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../kit/fields.tsx";
import { t } from "../messages/shell.ts";
import { tablePath } from "../router.ts";
import { SharedLink } from "../site/shared-link.tsx";
import { type LinkKind, linkKindsOf } from "./link-kinds.ts";
import type { Room } from "./room.ts";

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
