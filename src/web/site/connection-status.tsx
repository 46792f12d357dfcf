import type { ReadonlySignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Refusal } from "../../lib/result.ts";
import { explain } from "../messages/explain.ts";
import { t } from "../messages/shell.ts";

interface ConnectionState {
  readonly isLost: ReadonlySignal<boolean>;
  readonly temporaryError: ReadonlySignal<Refusal | undefined>;
}

export function ConnectionStatus({ connection }: { readonly connection: ConnectionState }): VNode {
  const error = connection.temporaryError.value;
  return (
    <div role="status">
      {connection.isLost.value && <p class="connection-lost">{error ? explain(error) : t().connectionLost}</p>}
    </div>
  );
}
