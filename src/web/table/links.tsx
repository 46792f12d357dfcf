import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../kit/fields.tsx";
import { tablePath } from "../router.ts";
import { SharedLink } from "../site/shared-link.tsx";
import { t } from "../site/sharing/messages/catalogue.ts";
import type { ClientTable } from "./client-table.ts";
import { type LinkKind, linkKindsOf } from "./link-kinds.ts";

export function Links({ client }: { readonly client: ClientTable }): VNode | null {
  const words = t();
  const kinds = linkKindsOf(client);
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
      <SharedLink path={tablePath(client.id, client.rights.keys[kind])} note={words.notes[kind]} />
      {kind === "watch" && client.table.options.listed && client.table.status === "open" && (
        <p class="note">{words.publicSeats}</p>
      )}
    </>
  );
}
