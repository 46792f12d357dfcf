import type { TargetedSubmitEvent, VNode } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import type { GroupList } from "../../../api/group-list.ts";
import { PAGE_PATHS } from "../../../api/pages.ts";
import { PERSONAL_CODE_LENGTH, readCode } from "../../../lib/code.ts";
import { ICONS, Icon } from "../../kit/icon.tsx";
import { firstRoute, navigate, route } from "../../router.ts";
import { groupPath, joinPath } from "../paths.ts";
import { GroupCodeField } from "./code-field.tsx";
import { t } from "./messages/catalogue.ts";

export function MyGroups({ groups }: GroupList): VNode | null {
  const titleId = useId();
  // A pupil who has just signed in is not paired until they are in their group.
  useLayoutEffect(() => {
    const own = groups.find(({ managed }) => managed);
    if (own && route.peek() === firstRoute) navigate(groupPath(own.id));
  }, []);
  if (groups.length === 0) return null;
  return (
    <section class="my-groups" aria-labelledby={titleId}>
      <h2 id={titleId}>{t().mine}</h2>
      <ul>
        {groups.map(({ id, title, waitingOnMe }) => (
          <li key={id}>
            <a class="card" href={groupPath(id)}>
              <Icon shape={ICONS.people} />
              <bdi>{title}</bdi>
              {waitingOnMe && <span class="badge">{t().waitingOnMe}</span>}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** It takes a sign-in card's code too, since a pupil should not have to know which kind they hold. */
export function GroupEntrance(): VNode {
  const words = t();
  const titleId = useId();
  const [code, setCode] = useState("");

  function go(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const read = readCode(code);
    navigate(read.length === PERSONAL_CODE_LENGTH ? `${PAGE_PATHS.signIn}#${read}` : joinPath(read));
  }

  return (
    <section class="card panel group-entrance" aria-labelledby={titleId}>
      <div>
        <h2 id={titleId}>{words.title}</h2>
        <p class="note">{words.lead}</p>
      </div>
      <form onSubmit={go}>
        <GroupCodeField code={code} onInput={setCode} />
        <button type="submit" class="button primary">
          {words.enter}
        </button>
      </form>
      <a class="button" href={PAGE_PATHS.newGroup}>
        {words.start}
      </a>
    </section>
  );
}
