import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Cards } from "../../api/groups.ts";
import type { GroupCommandInput } from "../../group/commands.ts";
import type { GroupMember } from "../../group/records.ts";
import { hasPowerOver } from "../../group/roster.ts";
import type { PersonId } from "../../lib/ids.ts";
import { LONGEST_NAME } from "../../lib/text.ts";
import { confirm, type Question } from "../kit/confirm.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { Select } from "../kit/fields.tsx";
import { CardsDialog, replaceCards } from "./cards.tsx";
import { type ClientGroup, perform } from "./group-client.ts";
import { byName, cardsLostWith } from "./members.ts";
import { t } from "./messages/catalogue.ts";
import { busyPeople, runningGames } from "./running-games.ts";
import { TextForm } from "./text-form.tsx";

interface MemberDialogProps {
  readonly client: ClientGroup;
  readonly member: GroupMember;
  onClose(): void;
}

interface MemberAction extends Omit<Question, "title"> {
  readonly command: GroupCommandInput;
}

/** Those with a `detail` ask first. */
function actionsOn(client: ClientGroup, { person, role, managed }: GroupMember): MemberAction[] {
  const words = t().member;
  const { group, me } = client;
  const cardsLost = cardsLostWith(client, person);
  const actions: MemberAction[] = [];
  if (group.lastRound && !busyPeople(runningGames(client)).has(person)) {
    actions.push({ action: words.seatNow, command: { type: "pair", ...group.lastRound, people: [person] } });
  }
  if (role === "owner") return actions;
  if (role === "organiser")
    actions.push({ action: words.demote, detail: cardsLost, command: { type: "setRole", person, role: "member" } });
  if (role === "member" && !managed) {
    const command = { type: "setRole", person, role: "organiser" } as const;
    actions.push({ action: words.promote, detail: words.promoteDetail, command });
  }
  if (me.role === "owner" && !managed) {
    const command = { type: "setRole", person, role: "owner" } as const;
    actions.push({ action: words.handOver, detail: words.handOverDetail, command });
  }
  const detail = [words.removeDetail, managed ? words.removeVoidsCard : words.removeReplacesCode, cardsLost]
    .filter(Boolean)
    .join(" ");
  if (person !== me.person)
    actions.push({ action: words.remove, detail, isGrave: true, command: { type: "remove", person } });
  return actions;
}

/** What an organiser can do about one member. */
export function MemberDialog({ client, member, onClose }: MemberDialogProps): VNode {
  const words = t().member;
  const { person, name } = member;
  const [cards, showCards] = useState<Cards | undefined>(undefined);
  if (cards) return <CardsDialog client={client} made={cards} onClose={onClose} />;

  async function act({ command, ...question }: MemberAction): Promise<void> {
    const isSure = !question.detail || (await confirm({ ...question, title: `${name}: ${question.action}?` }));
    if (isSure && (await perform(client, command))) onClose();
  }

  if (!hasPowerOver(client.me, member)) {
    return (
      <Dialog title={name} onClose={onClose}>
        <p>{t().refusals.notOwner({})}</p>
      </Dialog>
    );
  }
  return (
    <Dialog title={name} onClose={onClose}>
      <TextForm
        label={words.name}
        value={name}
        longest={LONGEST_NAME}
        onSave={(typed) => client.send({ type: "rename", person, name: typed })}
      />
      {member.managed && (
        <button type="button" class="button" onClick={async () => showCards(await replaceCards(client, [member]))}>
          {words.newCard}
        </button>
      )}
      {actionsOn(client, member).map((action) => (
        <button
          key={action.action}
          type="button"
          class={action.isGrave ? "button danger" : "button"}
          onClick={() => act(action)}
        >
          {action.action}
        </button>
      ))}
      {member.role !== "owner" && member !== client.me && <Attaching client={client} member={member} />}
    </Dialog>
  );
}

function Attaching({ client, member }: Omit<MemberDialogProps, "onClose">): VNode {
  const words = t().member;
  const { group, me } = client;
  const [to, choose] = useState<PersonId | "">("");
  const successor = to ? group.members.get(to) : undefined;
  const others = byName(group.members.values()).filter((other) => other !== member && hasPowerOver(me, other));

  async function attach({ person, name }: GroupMember): Promise<void> {
    const detail = [words.attachDetail(member.name, name), cardsLostWith(client, member.person)]
      .filter(Boolean)
      .join(" ");
    const question = { title: words.attachQuestion(member.name, name), detail };
    if (await confirm({ ...question, action: words.attach, isGrave: true })) {
      await perform(client, { type: "attach", from: member.person, to: person });
    }
  }

  return (
    <>
      <Select<PersonId | "">
        label={words.returned}
        note={words.returnedNote}
        value={to}
        options={["", ...others.map(({ person }) => person)]}
        nameOf={(person) => (person && group.members.get(person)?.name) || "—"}
        onChange={choose}
      />
      {successor && (
        <button type="button" class="button" onClick={() => attach(successor)}>
          {words.attach}
        </button>
      )}
    </>
  );
}
