import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Command } from "../../tournament/commands.ts";
import { startsAllAtOnce } from "../../tournament/setup.ts";
import { hasMoreToPair } from "../../tournament/tournament.ts";
import { confirm } from "../kit/confirm.tsx";
import { ICONS, LabelledButton } from "../kit/icon.tsx";
import { lazy } from "../kit/lazy.tsx";
import { usePressGuard } from "../kit/press-guard.ts";
import { Problem, useTask } from "../kit/task.tsx";
import { t } from "./messages/catalogue.ts";
import type { ClientTournament } from "./tournament-client.ts";

const EntrantsDialog = lazy(async () => (await import("./entrants-dialog.tsx")).EntrantsDialog);
const ManageDialog = lazy(async () => (await import("./manage-dialog.tsx")).ManageDialog);

/** The one thing that an organiser may do next: pair a round, or end it. */
export function RoundButton({ client }: { readonly client: ClientTournament }): VNode | null {
  const words = t().controls;
  const { tournament } = client;
  const { setup, status, round, undecided } = tournament;
  const isOneStretch = setup.format === "nonStop" || startsAllAtOnce(setup);
  const mayEnd = undecided.size > 0 || (isOneStretch && status === "playing");
  const guard = usePressGuard(`${mayEnd} ${round}`);
  const task = useTask();
  const send = (command: Command): Promise<void> => task.run(() => client.send(command));

  async function end(action: string): Promise<void> {
    const detail = setup.overTheBoard ? words.endOverTheBoard : words.endAtTables;
    if (await confirm({ title: words.endQuestion(undecided.size), detail, action, isGrave: true }))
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
        onClick={() => (mayEnd ? end(ending) : send({ type: "nextRound" }))}
      >
        {mayEnd ? ending : pairing}
      </button>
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
      <RoundButton client={client} />
      {status !== "finished" && (
        <LabelledButton shape={ICONS.people} label={t().entrants.title} onClick={() => open("entrants")} />
      )}
      <LabelledButton shape={ICONS.sliders} label={t().manage.title} onClick={() => open("manage")} />
      {dialog === "entrants" && group && <EntrantsDialog client={client} group={group} onClose={close} />}
      {dialog === "manage" && <ManageDialog client={client} onClose={close} />}
    </div>
  );
}
