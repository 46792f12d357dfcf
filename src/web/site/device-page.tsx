import type { VNode } from "preact";
import { identitySchema } from "../../api/http.ts";
import { Problem, useTask } from "../kit/task.tsx";
import { t } from "../messages/shell.ts";
import { request } from "../net/http.ts";
import { navigate, type PageProps } from "../router.ts";
import { Frame } from "./frame.tsx";
import { LittleTable } from "./little-table.tsx";
import { useTab } from "./tab.ts";

/** A device link works once, so it is spent by a button: a messenger opens links to preview them. */
export function DevicePage({ linkKey = "" }: PageProps): VNode {
  const words = t().device;
  const task = useTask();
  useTab(words.title);

  function redeem(): Promise<void> {
    return task.run(async () => {
      const answer = await request("transfers/redeem", identitySchema, { method: "POST", body: { key: linkKey } });
      if (!answer.ok) return answer.refusal;
      navigate("./", { replace: true });
      return undefined;
    });
  }

  return (
    <Frame width="narrow">
      <div class="doorway">
        <LittleTable />
        <h1>{words.title}</h1>
        <p>{words.detail}</p>
        <Problem refusal={task.refusal} />
        <button type="button" class="button primary" onClick={redeem}>
          {words.action}
        </button>
      </div>
    </Frame>
  );
}
