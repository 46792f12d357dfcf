import type { VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { HomePage } from "./home/home-page.tsx";
import { Confirmation } from "./kit/confirm.tsx";
import { lazy } from "./kit/lazy.tsx";
import { Notices } from "./kit/notices.tsx";
import { t } from "./messages/shell.ts";
import { TablePage } from "./room/table-page.tsx";
import { type Route, route } from "./router.ts";
import { DeadEnd } from "./site/dead-end.tsx";
import { DevicePage } from "./site/device-page.tsx";

const NewTablePage = lazy(async () => (await import("./form/new-table-page.tsx")).NewTablePage);

function pageAt(place: Route): VNode {
  switch (place.page) {
    case "home":
      return <HomePage />;
    case "new":
      return <NewTablePage key={place.game} game={place.game} />;
    case "table":
      return <TablePage key={`${place.id}#${place.key}`} id={place.id} linkKey={place.key} />;
    case "device":
      return <DevicePage linkKey={place.key} />;
    case "unknown":
      return <DeadEnd reason={t().refusals.notFound({})} />;
  }
}

export function App(): VNode {
  const [error] = useErrorBoundary((caught) => reportError(caught));
  return (
    <>
      {error ? <DeadEnd reason={t().broken} /> : pageAt(route.value)}
      <Confirmation />
      <Notices />
    </>
  );
}
