import type { ComponentChildren, VNode } from "preact";
import { lazy } from "../kit/lazy.tsx";
import { t } from "../messages/shell.ts";
import { Frame, Loading } from "./frame.tsx";
import { useTab } from "./tab.ts";

const LittleTable = lazy(
  async () => (await import("./little-table.tsx")).LittleTable,
  () => null,
);

interface DeadEndProps {
  readonly reason: string;
  readonly children?: ComponentChildren;
}

export function DeadEnd({ reason, children }: DeadEndProps): VNode {
  useTab(undefined);
  return (
    <Frame width="narrow">
      <div class="doorway">
        <LittleTable />
        <h1>{t().deadEnd}</h1>
        <p role="alert">{reason}</p>
        {children}
        <div class="row">
          <button type="button" class="button" onClick={() => location.reload()}>
            {t().tryAgain}
          </button>
          {/* A full load, which also clears whatever went wrong. */}
          <button type="button" class="button primary" onClick={() => location.assign(document.baseURI)}>
            {t().homePage}
          </button>
        </div>
      </div>
    </Frame>
  );
}

/** For `lazy`, where the component is a whole page. */
export function PagePlaceholder({ hasFailed }: { readonly hasFailed: boolean }): VNode {
  return hasFailed ? <DeadEnd reason={t().refusals.unreachable({})} /> : <Loading />;
}
