import { gomoku } from "../../games/gomoku/game.ts";
import type { GomokuReviewDetail } from "../../games/gomoku/review.ts";
import { type GomokuSettings, PRESETS, type PresetName } from "../../games/gomoku/settings.ts";
import type { GomokuAction, GomokuEvent, GomokuState } from "../../games/gomoku/state.ts";
import type { GameUi } from "../game-ui.ts";
import { Board } from "./board.tsx";
import { describeEnding, describeEvent, describeReview, prompt, seatSummary } from "./descriptions.ts";
import { t } from "./messages/words.ts";
import { Rules } from "./rules.tsx";
import { classicSettings, SettingsForm } from "./settings-form.tsx";

const PRESET_ORDER: readonly PresetName[] = ["cube", "qubic", "flat", "classic"];

export const ui: GameUi<GomokuSettings, GomokuState, GomokuAction, GomokuEvent, GomokuReviewDetail> = {
  rules: gomoku,
  presets: (current) =>
    PRESET_ORDER.map((name) => ({
      ...t().presets[name],
      settings: { ...PRESETS[name], showThreats: current?.showThreats ?? false },
    })),
  SettingsForm,
  classicClocks: ["none", "perMove"],
  classicSettings,
  Rules,
  Board,
  seatSummary,
  prompt,
  describeEvent,
  isSharedWin: ({ reason }) => reason === "shared",
  Ending: (scene) => describeEnding(scene).map((sentence) => <p key={sentence}>{sentence}</p>),
  describeReview,
  refusals: () => t().refusals,
};
