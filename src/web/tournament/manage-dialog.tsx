import type { VNode } from "preact";
import * as v from "valibot";
import { range } from "../../lib/list.ts";
import { MOST_ROUNDS, usualRounds } from "../../tournament/setup.ts";
import { hasMoreToPair } from "../../tournament/tournament.ts";
import { groupPath } from "../group/paths.ts";
import { confirm } from "../kit/confirm.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { Select, Toggle } from "../kit/fields.tsx";
import { toast } from "../kit/notices.tsx";
import { explain } from "../messages/explain.ts";
import { post } from "../net/http.ts";
import { navigate } from "../router.ts";
import { SharedLink } from "../site/shared-link.tsx";
import { t } from "./messages/catalogue.ts";
import { tournamentPath } from "./paths.ts";
import { type ClientTournament, perform } from "./tournament-client.ts";

export function ManageDialog({ client, onClose }: { readonly client: ClientTournament; onClose(): void }): VNode {
  const words = t().manage;
  const { id, tournament, rights } = client;
  const { group, setup, status, round, plannedRounds, field, isPairingClosed } = tournament;

  async function finish(): Promise<void> {
    if (!(await confirm({ ...words.finish, isGrave: true }))) return;
    await perform(client, { type: "finish" });
    onClose();
  }

  async function remove(): Promise<void> {
    if (!(await confirm({ ...words.remove, isGrave: true }))) return;
    const deleted = await post(`tournaments/${id}/delete`, v.unknown(), { body: {} });
    if (deleted.ok) navigate(group ? groupPath(group) : "./", { replace: true });
    else toast(explain(deleted.refusal));
  }

  return (
    <Dialog title={words.title} onClose={onClose}>
      <Toggle
        label={words.publish}
        note={words.publishNote}
        checked={rights.key !== undefined}
        onChange={(isOn) => perform(client, { type: isOn ? "publish" : "unpublish" })}
      />
      {rights.key && <SharedLink path={tournamentPath(id, rights.key)} note={words.linkNote} />}
      {setup.format === "swiss" && !isPairingClosed && (
        <Select
          label={t().form.rounds}
          value={plannedRounds ?? usualRounds(field.length)}
          options={range(MOST_ROUNDS + 1).slice(Math.max(1, round))}
          nameOf={String}
          onChange={(rounds) => perform(client, { type: "setRounds", rounds })}
        />
      )}
      {status === "playing" && hasMoreToPair(tournament) && (
        <button type="button" class="button danger" onClick={finish}>
          {words.finish.action}
        </button>
      )}
      {status === "open" && (
        <button type="button" class="button danger" onClick={remove}>
          {words.remove.action}
        </button>
      )}
    </Dialog>
  );
}
