// What becomes of those who are members already.
import type { PersonId } from "../lib/ids.ts";
import type { Random } from "../lib/random.ts";
import { ok, refuse } from "../lib/result.ts";
import { checkName } from "../lib/text.ts";
import type { GroupCommandOf } from "./commands.ts";
import { issueCode } from "./door.ts";
import type { GroupEvent } from "./events.ts";
import { type Group, isOrganiser } from "./group.ts";
import type { GroupMember } from "./records.ts";
import type { GroupDecision } from "./refusals.ts";

/** An organiser has power over members and over themselves. Only the owner has it over other organisers. */
export function hasPowerOver(organiser: GroupMember, member: GroupMember): boolean {
  return organiser.role === "owner" || !isOrganiser(member) || member.person === organiser.person;
}

export function leave({ person, role }: GroupMember): GroupDecision {
  return role === "owner" ? refuse("ownerMustStay") : ok([{ type: "left", person }]);
}

export function rename(group: Group, member: GroupMember, typed: string): GroupDecision {
  const others = [...group.members.values()].flatMap((other) => (other === member ? [] : other.name));
  const name = checkName(typed, others);
  if (!name.ok) return name;
  return ok(name.value === member.name ? [] : [{ type: "renamed", person: member.person, name: name.value }]);
}

/** The code is replaced, or it would be a way straight back in. A managed member cannot use one. */
export function remove({ person, role, managed }: GroupMember, random: Random): GroupDecision {
  if (role === "owner") return refuse("ownerMustStay");
  return ok([{ type: "removed", person }, ...(managed ? [] : [issueCode(random)])]);
}

export function setRole(sender: GroupMember, member: GroupMember, { role }: GroupCommandOf<"setRole">): GroupDecision {
  if (role === member.role) return ok([]);
  if (member.role === "owner") return refuse("ownerMustStay");
  // Any organiser can sign in as a managed member, and would gain their powers.
  if (member.managed) return refuse("managedOrganiser");
  const changed: GroupEvent = { type: "roleChanged", person: member.person, role };
  if (role !== "owner") return ok([changed]);
  if (sender.role !== "owner") return refuse("notOwner");
  return ok([changed, { type: "roleChanged", person: sender.person, role: "organiser" }]);
}

/** The name and the results pass on. A role does not, and neither does a seat or anything outside the group. */
export function attach(group: Group, old: GroupMember, to: PersonId, sender: GroupMember): GroupDecision {
  const successor = group.members.get(to);
  if (!successor) return refuse("noSuchMember");
  if (successor === old) return refuse("cannotAttach");
  if (old.role === "owner") return refuse("ownerMustStay");
  if (!hasPowerOver(sender, successor)) return refuse("notOwner");
  return ok([
    { type: "attached", from: old.person, to },
    { type: "renamed", person: to, name: old.name },
  ]);
}

/** An owner's place goes to the first organiser. It never goes to a member, so with no organiser the door closes. */
export function forget(group: Group, person: PersonId): GroupEvent[] {
  const forgotten: GroupEvent = { type: "forgotten", person };
  if (group.members.get(person)?.role !== "owner") return [forgotten];
  const nextOwner = [...group.members.values()].find(({ role }) => role === "organiser");
  return [
    forgotten,
    nextOwner ? { type: "roleChanged", person: nextOwner.person, role: "owner" } : { type: "doorClosed" },
  ];
}
