import { blockSchema } from "../../api/history.ts";
import type { PersonId } from "../../lib/ids.ts";
import type { Refusal } from "../../lib/result.ts";
import { confirm } from "../kit/confirm.tsx";
import { post } from "../net/http.ts";
import { t } from "./messages/catalogue.ts";

export async function setBlocked(person: PersonId, blocked: boolean): Promise<Refusal | undefined> {
  const answer = await post("blocks", blockSchema, { body: { person, blocked } });
  return answer.ok ? undefined : answer.refusal;
}

export async function askToBlock(person: PersonId, name: string): Promise<Refusal | undefined> {
  const question = { title: t().blockQuestion(name), detail: t().blockDetail, action: t().block };
  return (await confirm(question)) ? setBlocked(person, true) : undefined;
}
