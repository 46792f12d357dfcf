import type { VNode } from "preact";
import { receiptSchema, sessionSchema } from "../../api/http.ts";
import type { Result } from "../../games/result.ts";
import type { TableId } from "../../table/events.ts";
import { Problem, useTask } from "../kit/task.tsx";
import { t } from "../messages/shell.ts";
import { keyHeader, newCommandId, post, request } from "../net/http.ts";
import { navigate, tablePath } from "../router.ts";
import { Frame } from "./frame.tsx";
import { LittleTable } from "./little-table.tsx";
import { useTab } from "./tab.ts";

interface RedeemProps {
  readonly words: { readonly title: string; readonly detail: string; readonly action: string };
  readonly destination: string;
  redeem(): Promise<Result<unknown>>;
}

/** A link that works once is spent by a button: a messenger opens links to preview them. */
function Redeem({ words, destination, redeem }: RedeemProps): VNode {
  const task = useTask();
  useTab(words.title);

  function press(): Promise<void> {
    return task.run(async () => {
      const answer = await redeem();
      if (!answer.ok) return answer.refusal;
      navigate(destination, { replace: true });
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
        <button type="button" class="button primary" onClick={press}>
          {words.action}
        </button>
      </div>
    </Frame>
  );
}

export function DevicePage({ linkKey }: { readonly linkKey: string }): VNode {
  const call = { method: "POST", body: { key: linkKey } } as const;
  return <Redeem words={t().device} destination="./" redeem={() => request("transfers/redeem", sessionSchema, call)} />;
}

export function ClaimPage({ id, linkKey }: { readonly id: TableId; readonly linkKey: string }): VNode {
  const call = { body: { id: newCommandId(), command: { type: "claimSeat" } }, headers: keyHeader(linkKey) };
  return (
    <Redeem
      words={t().claim}
      destination={tablePath(id)}
      redeem={() => post(`tables/${id}/commands`, receiptSchema, call)}
    />
  );
}
