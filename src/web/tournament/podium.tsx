import type { VNode } from "preact";
import { nameOf, pointsText } from "./describe.ts";
import { t } from "./messages/catalogue.ts";
import type { StandingsProps } from "./with-tournament.tsx";
import "./podium.css";

const PLACES = [1, 2, 3];
const MOST_NAMES_ON_A_STEP = 4;

export function Podium({ client, standings }: StandingsProps): VNode {
  return (
    <ol class="podium" aria-label={t().podium}>
      {PLACES.map((place) => {
        const placed = standings.filter((standing) => standing.place === place);
        const [first] = placed;
        if (!first) return null;
        return (
          <li key={place} data-place={place}>
            {placed.slice(0, MOST_NAMES_ON_A_STEP).map(({ player }) => (
              <bdi key={player}>{nameOf(client.tournament, player)}</bdi>
            ))}
            {placed.length > MOST_NAMES_ON_A_STEP && <span>+{placed.length - MOST_NAMES_ON_A_STEP}</span>}
            <div class="podium-step">
              <strong>{place}</strong>
              {t().points(pointsText(first.points))}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
