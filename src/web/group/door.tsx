import type { VNode } from "preact";
import { writeCode } from "../../lib/code.ts";
import type { PersonId } from "../../lib/ids.ts";
import { confirm } from "../kit/confirm.tsx";
import { Toggle } from "../kit/fields.tsx";
import { ICONS, IconButton } from "../kit/icon.tsx";
import { usePressGuard } from "../kit/press-guard.ts";
import { fromNow } from "../messages/time.ts";
import { SharedLink } from "../site/shared-link.tsx";
import { type ClientGroup, perform } from "./group-client.ts";
import { t } from "./messages/catalogue.ts";
import { joinPath } from "./paths.ts";
import { Section } from "./section.tsx";

/** How newcomers get in. Only for organisers. */
export function DoorSection({ client }: { readonly client: ClientGroup }): VNode {
  const words = t().door;
  const { code = "", doorClosesAt, options } = client.group;
  const isOpen = doorClosesAt !== undefined;

  async function replace(): Promise<void> {
    const question = { title: words.replaceQuestion, detail: words.replaceDetail, action: words.replace };
    if (await confirm(question)) await perform(client, { type: "replaceCode" });
  }

  const replaceButton = isOpen && (
    <button type="button" class="button small quiet" onClick={replace}>
      {words.replace}
    </button>
  );
  return (
    <Section title={words.title} actions={replaceButton}>
      {isOpen && (
        <>
          <p class="group-code" translate={false}>
            {writeCode(code)}
          </p>
          <SharedLink path={joinPath(code)} note={words.linkNote} />
        </>
      )}
      <Toggle
        label={words.open}
        note={isOpen ? words.closes(fromNow(doorClosesAt - client.now())) : words.closed}
        checked={isOpen}
        onChange={(open) => perform(client, { type: "setDoor", open })}
      />
      <Toggle
        label={words.approval}
        checked={options.approval}
        onChange={(approval) => perform(client, { type: "setOptions", options: { approval } })}
      />
    </Section>
  );
}

export function Applicants({ client }: { readonly client: ClientGroup }): VNode | null {
  const words = t().door;
  const applicants = [...client.group.applicants];
  const guard = usePressGuard(String(applicants.length));
  if (applicants.length === 0) return null;

  const answer = (type: "approve" | "turnAway", people: PersonId[]): unknown => perform(client, { type, people });
  const approveAll = (
    <button
      type="button"
      class="button small primary"
      onClick={() => answer("approve", [...client.group.applicants.keys()])}
      {...guard}
    >
      {words.approveAll(applicants.length)}
    </button>
  );
  return (
    <Section title={words.waiting} actions={approveAll}>
      <ul class="group-people" {...guard}>
        {applicants.map(([person, name]) => (
          <li key={person}>
            <bdi class="group-person">{name}</bdi>
            <IconButton
              shape={ICONS.check}
              label={words.approve(name)}
              kind="small"
              onClick={() => answer("approve", [person])}
            />
            <IconButton
              shape={ICONS.close}
              label={words.turnAway(name)}
              kind="small quiet"
              onClick={() => answer("turnAway", [person])}
            />
          </li>
        ))}
      </ul>
    </Section>
  );
}
