import type { VNode } from "preact";
import { t } from "../messages/shell.ts";
import { DeadEnd } from "./dead-end.tsx";
import { Loading } from "./frame.tsx";

/** For `lazy`, where the component is a whole page. */
export function PagePlaceholder({ hasFailed }: { readonly hasFailed: boolean }): VNode {
  return hasFailed ? <DeadEnd reason={t().refusals.unreachable({})} /> : <Loading />;
}
