import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Player } from "../../tournament/pairing/contender.ts";
import { Section, useFirstFew } from "../group/section.tsx";
import { CrossTable } from "./cross-table.tsx";
import { t } from "./messages/catalogue.ts";
import { PlayerCard } from "./player-card.tsx";
import { StandingsTable } from "./standings-table.tsx";
import type { StandingsProps } from "./with-tournament.tsx";

const ROWS_AT_FIRST = 40;

export function StandingsSection({ client, standings }: StandingsProps): VNode {
  const words = t().standings;
  const [isCrossed, cross] = useState(false);
  const [cardOf, showCard] = useState<Player | undefined>(undefined);
  const [top, showAll] = useFirstFew(standings, ROWS_AT_FIRST);
  const withMe = standings.filter(({ player }, index) => index < top.length || player === client.me);
  const card = standings.find(({ player }) => player === cardOf);
  const hasBegun = client.tournament.status !== "open";

  const switcher = hasBegun && (
    <button type="button" class="button small" aria-pressed={isCrossed} onClick={() => cross(!isCrossed)}>
      {words.crossTable}
    </button>
  );
  const table = isCrossed ? (
    <CrossTable client={client} standings={standings} rows={top.length} onPlayer={showCard} />
  ) : (
    <StandingsTable client={client} standings={withMe} onPlayer={showCard} />
  );
  return (
    <Section title={hasBegun ? words.title : t().entrants.title} actions={switcher}>
      {standings.length > 0 ? table : <p class="note">{words.empty}</p>}
      {showAll}
      {card && <PlayerCard client={client} standing={card} onClose={() => showCard(undefined)} />}
    </Section>
  );
}
