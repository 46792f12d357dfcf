import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { isOrganiser } from "../../group/group.ts";
import type { GroupId, PersonId } from "../../lib/ids.ts";
import { GroupClient } from "../group/group-client.ts";
import { byName } from "../group/members.ts";
import { Dialog } from "../kit/dialog.tsx";
import { Toggle } from "../kit/fields.tsx";
import { t as shared } from "../messages/shell.ts";
import { t } from "./messages/catalogue.ts";
import { type ClientTournament, perform } from "./tournament-client.ts";

/** So many fit in one message on a socket. */
const PEOPLE_AT_ONCE = 400;

interface EntrantsDialogProps {
  readonly client: ClientTournament;
  readonly group: GroupId;
  onClose(): void;
}

export function EntrantsDialog({ client, group, onClose }: EntrantsDialogProps): VNode {
  const words = t().entrants;
  const following = useMemo(() => new GroupClient(group), []);
  useEffect(() => () => following.connection.close(), []);
  const roster = following.client.value;
  const members = byName([...(roster?.group.members.values() ?? [])]);
  const entered = new Set(client.tournament.participants.flatMap(({ person, isActive }) => (isActive ? [person] : [])));
  const others = members
    .filter((member) => !entered.has(member.person) && !isOrganiser(member))
    .map(({ person }) => person);
  const here = others.filter((person) => roster?.present.has(person));

  async function enter(people: readonly PersonId[]): Promise<void> {
    for (let start = 0; start < people.length; start += PEOPLE_AT_ONCE) {
      await perform(client, { type: "enter", players: people.slice(start, start + PEOPLE_AT_ONCE) });
    }
  }

  return (
    <Dialog title={words.title} onClose={onClose}>
      <p class="note">{roster ? words.note : shared().loading}</p>
      <div class="dialog-actions">
        <button type="button" class="button small" disabled={here.length === 0} onClick={() => enter(here)}>
          {words.enterHere(here.length)}
        </button>
        <button type="button" class="button small" disabled={others.length === 0} onClick={() => enter(others)}>
          {words.enterAll(others.length)}
        </button>
      </div>
      <div>
        {members.map(({ person, name }) => (
          <Toggle
            key={person}
            label={name}
            checked={entered.has(person)}
            onChange={(isOn) => perform(client, { type: isOn ? "enter" : "withdraw", players: [person] })}
          />
        ))}
      </div>
    </Dialog>
  );
}
