import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { PAGE_PATHS } from "../../api/pages.ts";
import { isOrganiser } from "../../group/group.ts";
import { writeCode } from "../../lib/code.ts";
import { ICONS, LabelledButton } from "../kit/icon.tsx";
import { fullAddress, isLocalOnly } from "../net/site.ts";
import { Projector } from "../projector/projector.tsx";
import type { PageProps } from "../router.ts";
import { qrPath } from "../site/qr-path.ts";
import { t as sharing } from "../site/sharing/messages/catalogue.ts";
import { Applicants } from "./door.tsx";
import { type ClientGroup, perform } from "./group-client.ts";
import { t } from "./messages/catalogue.ts";
import { groupPath, joinPath } from "./paths.ts";
import { RoundControls } from "./round-controls.tsx";
import { runningGames } from "./running-games.ts";
import { useTripToTable } from "./trip-to-table.ts";
import { useWallTables, Wall } from "./wall/wall.tsx";
import { WithGroup } from "./with-group.tsx";
import "./group.css";
import "./screen.css";

/** As many as can be read on one screen. */
const MOST_NAMES_SHOWN = 120;

export function ScreenPage({ id }: PageProps): VNode {
  return <WithGroup id={id}>{(client) => <Screen client={client} />}</WithGroup>;
}

/** The way in until there are games, and from then on the wall. */
function Screen({ client }: { readonly client: ClientGroup }): VNode {
  const { id, group } = client;
  const tables = useWallTables(runningGames(client).map((game) => game.id));
  const [wantsDoor, wantDoor] = useState(false);
  useEffect(() => wantDoor(false), [tables]);
  // An organiser's screen may be the room's, which must not show their rack.
  useTripToTable(client, !client.isOrganiser);
  const showsDoor = client.isOrganiser && (wantsDoor || tables.length === 0);

  const controls = client.isOrganiser && (
    <>
      <RoundControls client={client} />
      {tables.length > 0 && (
        <LabelledButton
          shape={ICONS.qr}
          label={group.applicants.size > 0 ? `${t().door.title} (${group.applicants.size})` : t().door.title}
          aria-pressed={showsDoor}
          onClick={() => wantDoor(!showsDoor)}
        />
      )}
    </>
  );
  return (
    <Projector title={group.title} backTo={groupPath(id)} controls={controls}>
      {showsDoor ? (
        <div class="way-in">
          <Directions client={client} />
          <Arrivals client={client} />
        </div>
      ) : (
        <Wall tables={tables} />
      )}
    </Projector>
  );
}

function Directions({ client }: { readonly client: ClientGroup }): VNode {
  const words = t().screen;
  const { code = "", doorClosesAt } = client.group;
  const link = fullAddress(joinPath(code));
  const { size, outline } = useMemo(() => qrPath(link), [link]);
  if (doorClosesAt === undefined) {
    return (
      <div class="card way-in-card closed">
        <p>{t().door.closed}</p>
        <button type="button" class="button primary" onClick={() => perform(client, { type: "setDoor", open: true })}>
          {words.openDoor}
        </button>
      </div>
    );
  }
  return (
    <div class="card way-in-card">
      <div translate={false}>
        <p>{words.goTo}</p>
        <p class="way-in-address">{fullAddress(PAGE_PATHS.join)}</p>
        <p>{words.typeCode}</p>
        <p class="way-in-code">{writeCode(code)}</p>
        {isLocalOnly() && <p class="caution">{sharing().localOnly}</p>}
      </div>
      <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={sharing().qr}>
        <path d={outline} />
      </svg>
    </div>
  );
}

function Arrivals({ client }: { readonly client: ClientGroup }): VNode {
  const { group, present } = client;
  const here = [...group.members.values()].filter((member) => present.has(member.person) && !isOrganiser(member));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="arrivals" aria-label={t().roster.title} tabIndex={0}>
      <Applicants client={client} />
      <h2 aria-live="polite">{t().screen.here(here.length)}</h2>
      <ul class={here.length > 40 ? "crowded" : undefined}>
        {here.slice(-MOST_NAMES_SHOWN).map(({ person, name }) => (
          <li key={person}>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
    </section>
  );
}
