import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { pairedTables } from "../../group/rounds.ts";
import { confirm } from "../kit/confirm.tsx";
import { ICONS, LabelledButton } from "../kit/icon.tsx";
import { lazy } from "../kit/lazy.tsx";
import { toast } from "../kit/notices.tsx";
import { usePressGuard } from "../kit/press-guard.ts";
import { type ClientGroup, perform } from "./group-client.ts";
import { GROUP_ICONS } from "./icons.ts";
import { waitingMembers } from "./members.ts";
import { t } from "./messages/catalogue.ts";
import { isOwnGame, runningGames } from "./running-games.ts";

const PairDialog = lazy(async () => (await import("./game-dialogs.tsx")).PairDialog);

/** An organiser's buttons for the games, on the group's page and on the projector. */
export function RoundControls({ client }: { readonly client: ClientGroup }): VNode {
  const words = t().round;
  const { group } = client;
  const [isPairing, setPairing] = useState(false);
  const running = runningGames(client);
  const tournaments = client.tournaments.filter(({ live }) => live);
  const endable = running.filter((game) => !isOwnGame(client, game));
  const pauses = [...running.map((game) => game.isPaused), ...tournaments.map(({ live }) => live?.isPaused)];
  const { lastRound } = group;
  const isRoundOn = pairedTables(group).length > 0;
  const waiting = waitingMembers(client, lastRound?.withOrganisers ?? false, running).length;
  const isPaused = pauses.length > 0 && pauses.every(Boolean);
  const guard = usePressGuard(`${isRoundOn} ${isPaused} ${waiting > 0}`);

  async function endAll(): Promise<void> {
    // Named now, so that a game which starts while the question is open is not ended unseen.
    const tables = endable.flatMap(({ table }) => table?.id ?? []);
    const details = [
      words.endDetail,
      ...tournaments.map(({ title, format }) =>
        (format === "nonStop" ? words.endsTournament : words.endsRoundOf)(title),
      ),
      endable.length < running.length && words.ownGoesOn,
    ];
    const question = { title: words.endQuestion(endable.length), detail: details.filter(Boolean).join(" ") };
    if (!(await confirm({ ...question, action: words.endAll, isGrave: true }))) return;
    await perform(client, { type: "end", tables, tournaments: tournaments.map(({ id }) => id) });
  }

  return (
    <>
      <div class="row" {...guard}>
        <LabelledButton
          shape={ICONS.shuffle}
          label={isRoundOn ? words.next : words.pair}
          kind="primary"
          onClick={() => setPairing(true)}
        />
        {pauses.length > 0 && (
          <LabelledButton
            shape={isPaused ? GROUP_ICONS.play : ICONS.pause}
            label={isPaused ? words.resumeAll : words.pauseAll}
            onClick={() => perform(client, { type: isPaused ? "resume" : "pause" })}
          />
        )}
        {endable.length > 0 && <LabelledButton shape={ICONS.flag} label={words.endAll} onClick={endAll} />}
        {isRoundOn && lastRound && waiting > 0 && (
          <LabelledButton
            shape={GROUP_ICONS.plus}
            label={words.pairWaiting(waiting)}
            onClick={() => perform(client, { type: "pair", ...lastRound })}
          />
        )}
      </div>
      {isPairing && <PairDialog client={client} onClose={() => setPairing(false)} />}
    </>
  );
}

export function EndLessonButton({ client }: { readonly client: ClientGroup }): VNode | null {
  const words = t().lesson;
  if (![...client.group.members.values()].some(({ managed }) => managed)) return null;

  async function end(): Promise<void> {
    const isSure = await confirm({ title: words.question, detail: words.detail, action: words.end });
    if (isSure && (await perform(client, { type: "endLesson" }))) toast(words.ended);
  }
  return <LabelledButton shape={GROUP_ICONS.bell} label={words.end} onClick={end} />;
}
