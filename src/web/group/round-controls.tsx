import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { runningTables } from "../../group/group.ts";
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

const PairDialog = lazy(async () => (await import("./game-dialogs.tsx")).PairDialog);

/** An organiser's buttons for the games, on the group's page and on the projector. */
export function RoundControls({ client }: { readonly client: ClientGroup }): VNode {
  const words = t().round;
  const { group } = client;
  const [isPairing, setPairing] = useState(false);
  const running = runningTables(group);
  const { lastRound } = group;
  const isRoundOn = pairedTables(group).length > 0;
  const waiting = waitingMembers(client, lastRound?.withOrganisers ?? false, running).length;
  const isPaused = running.length > 0 && running.every(({ directive }) => directive === "pause");
  const guard = usePressGuard(`${isRoundOn} ${isPaused} ${waiting > 0}`);

  async function endAll(): Promise<void> {
    // Named now, so that a game which starts while the question is open is not ended unseen.
    const tables = running.map(({ id }) => id);
    const question = { title: words.endQuestion(tables.length), detail: words.endDetail, action: words.endAll };
    if (await confirm({ ...question, isGrave: true })) await perform(client, { type: "end", tables });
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
        {running.length > 0 && (
          <>
            <LabelledButton
              shape={isPaused ? GROUP_ICONS.play : ICONS.pause}
              label={isPaused ? words.resumeAll : words.pauseAll}
              onClick={() => perform(client, { type: isPaused ? "resume" : "pause" })}
            />
            <LabelledButton shape={ICONS.flag} label={words.endAll} onClick={endAll} />
          </>
        )}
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
