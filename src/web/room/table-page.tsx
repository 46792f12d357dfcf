import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { lazy } from "../kit/lazy.tsx";
import { explain } from "../messages/explain.ts";
import { t } from "../messages/shell.ts";
import type { PageProps } from "../router.ts";
import { DeadEnd } from "../site/dead-end.tsx";
import { Loading } from "../site/frame.tsx";
import { PagePlaceholder } from "../site/page-placeholder.tsx";
import { useAttention } from "./attention.ts";
import { useWorkingAddress } from "./link-kinds.ts";
import { Match } from "./match.tsx";
import { useRematchCancellation } from "./rematch.tsx";
import type { Room } from "./room.ts";
import { Visit } from "./visit.ts";
import "./room.css";

const Lobby = lazy(async () => (await import("./seating/lobby.tsx")).Lobby, PagePlaceholder);

export function TablePage({ id, linkKey }: PageProps): VNode {
  const visit = useMemo(() => new Visit(id, linkKey), []);
  useEffect(() => () => visit.connection.close(), []);

  const { denial, hindrance, isLost } = visit.connection;
  const room = visit.room.value;
  useRematchCancellation(room, denial.value);
  if (denial.value) return <DeadEnd reason={explain(denial.value)} />;
  return (
    <>
      {room ? <AtTable room={room} /> : <Loading />}
      <div role="status">
        {isLost.value && (
          <p class="connection-lost">{hindrance.value ? explain(hindrance.value) : t().connectionLost}</p>
        )}
      </div>
    </>
  );
}

function AtTable({ room }: { readonly room: Room }): VNode {
  useAttention(room);
  useWorkingAddress(room);
  return room.table.match ? <Match room={room} /> : <Lobby room={room} />;
}
