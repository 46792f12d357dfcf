import type { VNode } from "preact";
import { t } from "../messages/shell.ts";

/** The little table, as a link home. */
export function Brand({ isWorded = false }: { readonly isWorded?: boolean }): VNode {
  return (
    <a class="brand" href="./" title={t().homePage} aria-label={`Stolik: ${t().homePage}`}>
      <img src="icon.svg" alt="" width="32" height="32" />
      {isWorded && "Stolik"}
    </a>
  );
}
