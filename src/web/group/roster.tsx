import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GroupMember } from "../../group/records.ts";
import type { PersonId } from "../../lib/ids.ts";
import { comparable } from "../../lib/text.ts";
import { IconButton, LabelledButton } from "../kit/icon.tsx";
import { lazy } from "../kit/lazy.tsx";
import { t as shared } from "../messages/shell.ts";
import type { ClientGroup } from "./group-client.ts";
import { GROUP_ICONS } from "./icons.ts";
import { byName } from "./members.ts";
import { t } from "./messages/catalogue.ts";
import { busyPeople, runningGames } from "./running-games.ts";
import { Section, useFirstFew } from "./section.tsx";

const OfferDialog = lazy(async () => (await import("./game-dialogs.tsx")).OfferDialog);
const MemberDialog = lazy(async () => (await import("./member-dialog.tsx")).MemberDialog);
const AddMembersDialog = lazy(async () => (await import("./add-members-dialog.tsx")).AddMembersDialog);

/** A class fits, and a longer roster can be searched. */
const SHOWN_AT_FIRST = 40;

type Sheet = { readonly kind: "challenge" | "manage"; readonly person: PersonId } | { readonly kind: "add" };

export function Roster({ client }: { readonly client: ClientGroup }): VNode {
  const words = t().roster;
  const { group, me, isOrganiser, present } = client;
  const [sheet, open] = useState<Sheet | undefined>(undefined);
  const close = (): void => open(undefined);
  const [search, setSearch] = useState("");
  const playing = busyPeople(runningGames(client));

  const wanted = comparable(search);
  const found = byName(group.members.values()).filter(({ name }) => !wanted || comparable(name).includes(wanted));
  // A short roster keeps its order, so that no row moves from under a finger.
  const isLong = group.members.size > SHOWN_AT_FIRST;
  if (isLong) found.sort((one, other) => Number(present.has(other.person)) - Number(present.has(one.person)));
  const [shown, showAll] = useFirstFew(found, SHOWN_AT_FIRST);
  const chosen = sheet && "person" in sheet ? group.members.get(sheet.person) : undefined;

  const addButton = isOrganiser && (
    <LabelledButton shape={GROUP_ICONS.plus} label={t().add.open} kind="small" onClick={() => open({ kind: "add" })} />
  );
  return (
    <Section title={words.title} actions={addButton}>
      {isLong && (
        <input
          class="input"
          type="search"
          aria-label={words.search}
          placeholder={words.search}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      <ul class="group-people">
        {shown.map((member) => (
          <li key={member.person}>
            <Person client={client} member={member} isPlaying={playing.has(member.person)} />
            {member !== me && (
              <IconButton
                shape={GROUP_ICONS.swords}
                label={t().offers.challengeTo(member.name)}
                kind="quiet small"
                onClick={() => open({ kind: "challenge", person: member.person })}
              />
            )}
            {isOrganiser && (
              <IconButton
                shape={GROUP_ICONS.more}
                label={words.manage(member.name)}
                kind="quiet small group-more"
                onClick={() => open({ kind: "manage", person: member.person })}
              />
            )}
          </li>
        ))}
      </ul>
      {showAll}
      {sheet?.kind === "add" && <AddMembersDialog client={client} onClose={close} />}
      {sheet?.kind === "challenge" && chosen && <OfferDialog client={client} opponent={chosen} onClose={close} />}
      {sheet?.kind === "manage" && chosen && <MemberDialog client={client} member={chosen} onClose={close} />}
    </Section>
  );
}

interface PersonProps {
  readonly client: ClientGroup;
  readonly member: GroupMember;
  readonly isPlaying: boolean;
}

function Person({ client, member, isPlaying }: PersonProps): VNode {
  const words = t().roster;
  const isMe = member === client.me;
  const isHere = isMe || client.present.has(member.person);
  const presence = isHere ? words.here : words.away;
  const notes = [
    isMe && shared().you,
    member.role !== "member" && words.roles[member.role],
    member.managed && client.isOrganiser && words.managed,
  ];
  return (
    <>
      <span
        class={isHere ? "group-presence here" : "group-presence"}
        role="img"
        aria-label={presence}
        title={presence}
      />
      <span class="group-person">
        <bdi>{member.name}</bdi> <span class="note">{notes.filter(Boolean).join(", ")}</span>
      </span>
      {isPlaying && <span class="badge">{words.playing}</span>}
    </>
  );
}
