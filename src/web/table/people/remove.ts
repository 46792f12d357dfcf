import { isPlayer, type Member } from "../../../table/table.ts";
import { confirm } from "../../kit/confirm.tsx";
import { t as shared } from "../../messages/shell.ts";
import { type ClientTable, nameOf, perform } from "../client-table.ts";
import { t } from "./messages/catalogue.ts";

/** Asks first, and says all that will follow. Resolves to whether they were removed. */
export async function removePerson(client: ClientTable, member: Member): Promise<boolean> {
  const words = t();
  const { table } = client;
  const effects = [
    isPlayer(table, member.id) ? words.removePlayer : words.removeGuest,
    words.removeLinks,
    ...(table.options.listed ? [words.removeListing] : []),
  ];
  const title = words.removeQuestion(nameOf(table, member.id));
  const question = { title, detail: effects.join(" "), action: shared().people.remove, isGrave: true };
  const isSure = member.kind === "bot" || (await confirm(question));
  return isSure && perform(client, { type: "remove", person: member.id });
}
