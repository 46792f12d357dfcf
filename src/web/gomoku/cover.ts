import type { GomokuSettings } from "../../games/gomoku/settings.ts";
import type { GameCover } from "../game-ui.ts";
import { inlineCatalogue } from "../messages/language.ts";

const t = inlineCatalogue({
  en: {
    tagline: "Five in a row, with one more dimension to hide it in.",
    row: (stones: number): string => `${stones} in a row`,
    classic: "classic rules",
  },
  pl: {
    tagline: "Pięć w rzędzie, tyle że w trzech wymiarach.",
    row: (stones): string => `${stones} w rzędzie`,
    classic: "zasady klasyczne",
  },
  it: {
    tagline: "Cinque in fila, con una dimensione in più.",
    row: (stones): string => `${stones} in fila`,
    classic: "regole classiche",
  },
});

function describeSettings(settings: GomokuSettings): string {
  const isClassic = settings.rules === "classic";
  // Worked out here, so that the home page does not load the game's schemas.
  const side = isClassic ? settings.row * settings.scale : settings.side;
  const size = !isClassic && settings.flat ? `${side}×${side}` : `${side}×${side}×${side}`;
  return [size, t().row(settings.row), ...(isClassic ? [t().classic] : [])].join(" · ");
}

export const cover: GameCover<GomokuSettings> = {
  name: () => "GoMoku3D",
  tagline: () => t().tagline,
  quickSettings: () => ({}),
  describeSettings,
};
