import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Command } from "../../tournament/commands.ts";
import { isPaused, runsByItself } from "../../tournament/schedule.ts";
import { startsAllAtOnce } from "../../tournament/setup.ts";
import { gamesOf, hasMoreToPair } from "../../tournament/tournament.ts";
import { GROUP_ICONS } from "../group/icons.ts";
import { confirm } from "../kit/confirm.tsx";
import { ICONS, LabelledButton } from "../kit/icon.tsx";
import { lazy } from "../kit/lazy.tsx";
import { usePressGuard } from "../kit/press-guard.ts";
import { Problem, useTask } from "../kit/task.tsx";
import { t } from "./messages/catalogue.ts";
import type { ClientTournament } from "./tournament-client.ts";

const EntrantsDialog = lazy(async () => (await import("./entrants-dialog.tsx")).EntrantsDialog);
const ManageDialog = lazy(async () => (await import("./manage-dialog.tsx")).ManageDialog);

/** What an organiser may do next: pair a round or end it, and pause. */
export function RoundButtons({ client }: { readonly client: ClientTournament }): VNode | null {
  const words = t().controls;
  const { tournament, me } = client;
  const { setup, status, round, undecided } = tournament;
  const ownGames = me === undefined ? [] : gamesOf(tournament, me).filter(({ result }) => !result);
  const isOnPause = isPaused(tournament);
  const isOneStretch = setup.format === "nonStop" || startsAllAtOnce(setup);
  const mayEnd = undecided.size > 0 || (isOneStretch && status === "playing");
  const guard = usePressGuard(`${mayEnd} ${round} ${isOnPause}`);
  const task = useTask();
  const send = (command: Command): Promise<void> => task.run(() => client.send(command));

  async function end(action: string): Promise<void> {
    const decision = setup.overTheBoard ? words.endOverTheBoard : words.endAtTables;
    const detail = ownGames.length > 0 ? `${decision} ${words.ownGoesOn}` : decision;
    if (await confirm({ title: words.endQuestion(undecided.size - ownGames.length), detail, action, isGrave: true }))
      await send({ type: "endRound" });
  }

  if (!mayEnd && !hasMoreToPair(tournament)) return null;
  const ending = isOneStretch ? words.endAll : words.endRound;
  const pairing = round === 0 ? words.start : words.pairRound(round + 1);
  return (
    <div class="row" {...guard}>
      <button
        type="button"
        class={mayEnd ? "button" : "button primary"}
        disabled={!isOneStretch && mayEnd && undecided.size === ownGames.length}
        onClick={() => (mayEnd ? end(ending) : send({ type: "nextRound" }))}
      >
        {mayEnd ? ending : pairing}
      </button>
      {runsByItself(tournament) && (
        <LabelledButton
          shape={isOnPause ? GROUP_ICONS.play : ICONS.pause}
          label={isOnPause ? words.resume : words.pause}
          onClick={() => send({ type: isOnPause ? "resume" : "pause" })}
        />
      )}
      <Problem refusal={task.refusal} />
    </div>
  );
}

export function Controls({ client }: { readonly client: ClientTournament }): VNode {
  const { group, status } = client.tournament;
  const [dialog, open] = useState<"entrants" | "manage" | undefined>(undefined);
  const close = (): void => open(undefined);
  return (
    <div class="row tournament-controls">
      <RoundButtons client={client} />
      {status !== "finished" && (
        <LabelledButton shape={ICONS.people} label={t().entrants.title} onClick={() => open("entrants")} />
      )}
      <LabelledButton shape={ICONS.sliders} label={t().manage.title} onClick={() => open("manage")} />
      {dialog === "entrants" && group && <EntrantsDialog client={client} group={group} onClose={close} />}
      {dialog === "manage" && <ManageDialog client={client} onClose={close} />}
    </div>
  );
}
