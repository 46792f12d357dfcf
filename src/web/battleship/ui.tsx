import type { BattleshipAction } from "../../games/battleship/action.ts";
import type { BattleshipEvent } from "../../games/battleship/event.ts";
import { battleship } from "../../games/battleship/game.ts";
import type { ShotDetail } from "../../games/battleship/review.ts";
import { type BattleshipSettings, FLEET_PRESETS, mayBeOpen } from "../../games/battleship/settings.ts";
import type { BattleshipState } from "../../games/battleship/state.ts";
import type { GameUi } from "../game-ui.ts";
import { Board } from "./board.tsx";
import { describeEvent, describeReview, seatSummary } from "./describe.ts";
import { Ending } from "./ending.tsx";
import { t } from "./messages/catalogue.ts";
import { Rules } from "./rules.tsx";
import { SettingsForm } from "./settings-form.tsx";

export const ui: GameUi<BattleshipSettings, BattleshipState, BattleshipAction, BattleshipEvent, ShotDetail> = {
  rules: battleship,
  presets: (current) =>
    FLEET_PRESETS.map((fleet) => ({
      ...t().settings.presets[fleet],
      settings: { fleet, openFleets: current?.openFleets === true && mayBeOpen(fleet) },
    })),
  SettingsForm,
  // A classic client may bend its ships, unless the host goes on to choose straight ones.
  classicSettings: (settings) => (settings.openFleets ? settings : { fleet: "bent", openFleets: true }),
  Rules,
  Board,
  seatSummary,
  prompt: (state) => (battleship.phase(state) === "setup" ? t().placing.title : undefined),
  describeEvent,
  Ending,
  describeReview,
  refusals: () => t().refusals,
};
