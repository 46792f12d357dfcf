import type { FunctionComponent, VNode } from "preact";
import { useErrorBoundary, useMemo } from "preact/hooks";
import type { PageName } from "../api/pages.ts";
import { Confirmation } from "./kit/confirm.tsx";
import { lazy } from "./kit/lazy.tsx";
import { Notices } from "./kit/notices.tsx";
import { t } from "./messages/shell.ts";
import { type PageProps, type Route, route } from "./router.ts";
import { DeadEnd, PagePlaceholder } from "./site/dead-end.tsx";
import { whoIsAsked } from "./site/who.tsx";

const WhoDialog = lazy(async () => (await import("./people/who-dialog.tsx")).WhoDialog);

function closeWhoDialog(): void {
  whoIsAsked.value = undefined;
}

export const PAGES: Readonly<Record<PageName, () => Promise<FunctionComponent<PageProps>>>> = {
  home: async () => (await import("./home/home-page.tsx")).HomePage,
  newTable: async () => (await import("./form/new-table-page.tsx")).NewTablePage,
  puzzles: async () => (await import("./puzzles/puzzles-page.tsx")).PuzzlesPage,
  puzzle: async () => (await import("./puzzles/puzzle-page.tsx")).PuzzlePage,
  study: async () => (await import("./study/study-page.tsx")).StudyPage,
  table: async () => (await import("./table/table-page.tsx")).TablePage,
  history: async () => (await import("./history/history-page.tsx")).HistoryPage,
  device: async () => (await import("./people/sign-in-pages.tsx")).DevicePage,
  signIn: async () => (await import("./people/sign-in-pages.tsx")).SignInPage,
  me: async () => (await import("./people/me-page.tsx")).MePage,
  newGroup: async () => (await import("./group/entry/new-group-page.tsx")).NewGroupPage,
  join: async () => (await import("./group/entry/join-page.tsx")).JoinPage,
  group: async () => (await import("./group/group-page.tsx")).GroupPage,
  groupScreen: async () => (await import("./group/screen-page.tsx")).ScreenPage,
  tournament: async () => (await import("./tournament/tournament-page.tsx")).TournamentPage,
  tournamentScreen: async () => (await import("./tournament/screen-page.tsx")).ScreenPage,
};

function RoutedPage({ page, id, linkKey }: Route): VNode {
  const Page = useMemo(() => lazy(PAGES[page], PagePlaceholder), [page]);
  return <Page key={`${id}#${linkKey}`} id={id} linkKey={linkKey} />;
}

function pageAt(place: Route | undefined): VNode {
  return place ? <RoutedPage {...place} /> : <DeadEnd reason={t().refusals.notFound({})} />;
}

export function App(): VNode {
  const [error] = useErrorBoundary((caught) => reportError(caught));
  return (
    <>
      {error ? <DeadEnd reason={t().broken} /> : pageAt(route.value)}
      {whoIsAsked.value && <WhoDialog start={whoIsAsked.value} onClose={closeWhoDialog} />}
      <Confirmation />
      <Notices />
    </>
  );
}
