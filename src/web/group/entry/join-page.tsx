import type { TargetedSubmitEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import { joinedSchema } from "../../../api/groups.ts";
import { PAGE_PATHS } from "../../../api/pages.ts";
import { PERSONAL_CODE_LENGTH, readCode, writeCode } from "../../../lib/code.ts";
import { Problem, useTask } from "../../kit/task.tsx";
import { loadMe, post } from "../../net/http.ts";
import { navigate, type PageProps } from "../../router.ts";
import { Frame } from "../../site/frame.tsx";
import { NameField, nickname } from "../../site/identity-fields.tsx";
import { useTab } from "../../site/tab.ts";
import { groupPath } from "../paths.ts";
import { GroupCodeField } from "./code-field.tsx";
import { t } from "./messages/catalogue.ts";

export function JoinPage({ linkKey }: PageProps): VNode {
  const words = t();
  const [code, setCode] = useState(writeCode(linkKey ?? ""));
  const task = useTask();
  useTab(words.join);

  async function join(event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (readCode(code).length === PERSONAL_CODE_LENGTH) return navigate(`${PAGE_PATHS.signIn}#${readCode(code)}`);
    await task.run(async () => {
      const joined = await post("groups/join", joinedSchema, { body: { code, name: nickname.value } });
      if (!joined.ok) return joined.refusal;
      await loadMe();
      navigate(groupPath(joined.value.id), { replace: true });
      return undefined;
    });
  }

  return (
    <Frame width="narrow">
      <h1>{words.join}</h1>
      <form class="card panel stack" aria-label={words.join} onSubmit={join}>
        <GroupCodeField code={code} onInput={setCode} />
        <NameField />
        <Problem refusal={task.refusal} />
        <button type="submit" class="button primary">
          {words.enter}
        </button>
        <p class="note">{words.trust}</p>
      </form>
    </Frame>
  );
}
