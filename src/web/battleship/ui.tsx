import type { BattleshipAction } from "../../games/battleship/action.ts";
import type { BattleshipEvent } from "../../games/battleship/event.ts";
import { battleship } from "../../games/battleship/game.ts";
import type { ShotDetail } from "../../games/battleship/review.ts";
import { type BattleshipSettings, FLEET_PRESETS, mayBeOpen } from "../../games/battleship/settings.ts";
import type { BattleshipState } from "../../games/battleship/state.ts";
import type { GameUi } from "../game-ui.ts";
import { lazy } from "../kit/lazy.tsx";
import { Board } from "./board.tsx";
import { describeEvent, describeReview, seatSummary } from "./describe.ts";
import { t } from "./messages/catalogue.ts";

const SettingsForm = lazy(async () => (await import("./settings-form.tsx")).SettingsForm);
const Rules = lazy(async () => (await import("./rules.tsx")).Rules);
const Ending = lazy(async () => (await import("./ending.tsx")).Ending);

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
