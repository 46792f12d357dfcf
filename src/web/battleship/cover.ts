import type { BattleshipSettings } from "../../games/battleship/settings.ts";
import type { GameCover } from "../game-ui.ts";
import { inlineCatalogue } from "../messages/language.ts";

const t = inlineCatalogue({
  en: {
    name: "Battleship",
    tagline: "Hide your fleet, and find theirs first.",
    fleets: { classic: "Ten ships", bent: "Bent ships", fiveShips: "Five ships" },
    openFleets: "open fleets",
  },
  pl: {
    name: "Statki",
    tagline: "Ukryj swoją flotę i wytrop cudzą.",
    fleets: { classic: "Dziesięć statków", bent: "Łamane statki", fiveShips: "Pięć statków" },
    openFleets: "jawne floty",
  },
  it: {
    name: "Battaglia navale",
    tagline: "Nascondi la tua flotta e scova quella avversaria.",
    fleets: { classic: "Dieci navi", bent: "Navi piegate", fiveShips: "Cinque navi" },
    openFleets: "flotte scoperte",
  },
});

export const cover: GameCover<BattleshipSettings> = {
  name: () => t().name,
  tagline: () => t().tagline,
  quickSettings: () => ({}),
  describeSettings: ({ fleet, openFleets }) => t().fleets[fleet] + (openFleets ? ` · ${t().openFleets}` : ""),
};
