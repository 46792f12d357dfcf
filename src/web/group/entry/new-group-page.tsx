import type { TargetedSubmitEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import { createdGroupSchema } from "../../../api/groups.ts";
import { LONGEST_TITLE } from "../../../group/limits.ts";
import { Problem, useTask } from "../../kit/task.tsx";
import { loadMe, post } from "../../net/http.ts";
import { codeHeader } from "../../net/site.ts";
import { navigate } from "../../router.ts";
import { Frame } from "../../site/frame.tsx";
import { CodeField, NameField, nickname } from "../../site/identity-fields.tsx";
import { useTab } from "../../site/tab.ts";
import { groupPath } from "../paths.ts";
import { t } from "./messages/catalogue.ts";

export function NewGroupPage(): VNode {
  const words = t();
  const [title, setTitle] = useState("");
  const task = useTask();
  useTab(words.start);

  function create(event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    return task.run(async () => {
      const call = { body: { title, name: nickname.value }, headers: codeHeader() };
      const created = await post("groups", createdGroupSchema, call);
      if (!created.ok) return created.refusal;
      await loadMe();
      navigate(groupPath(created.value.id), { replace: true });
      return undefined;
    });
  }

  return (
    <Frame width="narrow">
      <h1>{words.start}</h1>
      <form class="card panel stack" aria-label={words.start} onSubmit={create}>
        <p>{words.startLead}</p>
        <label class="field">
          <span class="field-label">{words.groupTitle}</span>
          <input
            class="input"
            autocomplete="off"
            maxLength={LONGEST_TITLE}
            placeholder={words.titleExample}
            value={title}
            onInput={(event) => setTitle(event.currentTarget.value)}
          />
        </label>
        <NameField />
        <CodeField />
        <Problem refusal={task.refusal} />
        <button type="submit" class="button primary">
          {words.create}
        </button>
      </form>
    </Frame>
  );
}
