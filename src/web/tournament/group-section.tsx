import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ClientGroup } from "../group/group-client.ts";
import { GROUP_ICONS } from "../group/icons.ts";
import { Section, useFirstFew } from "../group/section.tsx";
import { LabelledButton } from "../kit/icon.tsx";
import { lazy } from "../kit/lazy.tsx";
import { language } from "../messages/language.ts";
import { GAMES } from "../registry.ts";
import { t } from "./messages/catalogue.ts";
import { tournamentPath } from "./paths.ts";
import "./group-section.css";

const NewTournamentDialog = lazy(async () => (await import("./new-tournament-dialog.tsx")).NewTournamentDialog);

/** A group's tournaments, on its page. */
export function GroupTournaments({ client }: { readonly client: ClientGroup }): VNode | null {
  const words = t();
  const [isCreating, setCreating] = useState(false);
  const { tournaments } = client;
  const [shown, showAll] = useFirstFew(tournaments, 5);
  if (tournaments.length === 0 && !client.isOrganiser) return null;

  const create = client.isOrganiser && (
    <LabelledButton shape={GROUP_ICONS.plus} label={words.form.title} kind="small" onClick={() => setCreating(true)} />
  );
  return (
    <Section title={words.tournaments} actions={create}>
      {tournaments.length === 0 && <p class="note">{words.noTournaments}</p>}
      {tournaments.length > 0 && (
        <ul class="tournament-list">
          {shown.map(({ id, title, game, format, status, players, createdOn }) => (
            <li key={id}>
              <a href={tournamentPath(id)}>
                <bdi>{title}</bdi>
                <span class="badge" data-status={status}>
                  {words.statuses[status]}
                </span>
                <span class="note">
                  {[
                    words.formats[format],
                    GAMES[game].cover.name(),
                    words.players(players),
                    new Date(createdOn).toLocaleDateString(language.value, { dateStyle: "medium" }),
                  ].join(" · ")}
                </span>
              </a>
            </li>
          ))}
        </ul>
      )}
      {showAll}
      {isCreating && <NewTournamentDialog client={client} onClose={() => setCreating(false)} />}
    </Section>
  );
}
