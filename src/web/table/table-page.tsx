import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import * as v from "valibot";
import { tableIdSchema } from "../../lib/ids.ts";
import { lazy } from "../kit/lazy.tsx";
import { explain } from "../messages/explain.ts";
import type { PageProps } from "../router.ts";
import { usesAlerts } from "../site/alerting.ts";
import { ConnectionStatus } from "../site/connection-status.tsx";
import { DeadEnd, PagePlaceholder } from "../site/dead-end.tsx";
import { Loading } from "../site/frame.tsx";
import { PlayedBefore } from "../site/who.tsx";
import { useAttention } from "./attention.ts";
import type { ClientTable } from "./client-table.ts";
import { useWorkingAddress } from "./link-kinds.ts";
import { Match } from "./match.tsx";
import { useRematchCancellation } from "./rematch-navigation.ts";
import { TableClient } from "./table-client.ts";
import "./table.css";

const Seating = lazy(async () => (await import("./seating/seating.tsx")).Seating, PagePlaceholder);

const TableAlerts = lazy(
  async () => (await import("./alerts.ts")).TableAlerts,
  () => null,
);

export function TablePage({ id, linkKey }: PageProps): VNode {
  const tableClient = useMemo(() => new TableClient(v.parse(tableIdSchema, id), linkKey), []);
  useEffect(() => () => tableClient.connection.close(), []);

  const { fatalError } = tableClient.connection;
  const client = tableClient.client.value;
  useRematchCancellation(client, fatalError.value);
  if (fatalError.value)
    return (
      <DeadEnd reason={explain(fatalError.value)}>
        <PlayedBefore />
      </DeadEnd>
    );
  return (
    <>
      {client ? <AtTable client={client} /> : <Loading />}
      {client && usesAlerts() && <TableAlerts client={client} />}
      <ConnectionStatus connection={tableClient.connection} />
    </>
  );
}

function AtTable({ client }: { readonly client: ClientTable }): VNode {
  useAttention(client);
  useWorkingAddress(client);
  return client.table.match ? <Match client={client} /> : <Seating client={client} />;
}
