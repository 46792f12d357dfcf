import type { CrosswordAction } from "../../games/crossword/actions.ts";
import type { CrosswordEvent } from "../../games/crossword/events.ts";
import { crossword } from "../../games/crossword/game.ts";
import type { TurnDetail } from "../../games/crossword/review.ts";
import type { CrosswordSettings } from "../../games/crossword/settings.ts";
import { type CrosswordState, playerAt } from "../../games/crossword/state.ts";
import type { GameUi, SeatSummary } from "../game-ui.ts";
import { lazy } from "../kit/lazy.tsx";
import { Board } from "./board.tsx";
import { describeEvent, describeReview } from "./describe.ts";
import { t } from "./messages/catalogue.ts";
import { presets } from "./presets.ts";

const SettingsForm = lazy(async () => (await import("./settings-form.tsx")).SettingsForm);
const Rules = lazy(async () => (await import("./rules/rules.tsx")).Rules);
const Ending = lazy(async () => (await import("./ending/ending.tsx")).Ending);

export const ui: GameUi<CrosswordSettings, CrosswordState, CrosswordAction, CrosswordEvent, TurnDetail> = {
  rules: crossword,
  presets,
  SettingsForm,
  classicSettings: (settings) => ({
    ...settings,
    language: "pl",
    judging: settings.judging === "challenge" ? "vote" : settings.judging,
    wordList: settings.language === "pl" ? settings.wordList : undefined,
  }),
  Rules,
  Board,
  seatSummary(state, seat): SeatSummary {
    const { score, turnsToLose } = playerAt(state, seat);
    return { score, scoreLabel: t().points(score), note: turnsToLose > 0 ? t().losesTurn : undefined };
  },
  prompt: ({ pending }) => (pending ? t().prompts[pending.kind] : undefined),
  describeEvent,
  Ending,
  describeReview,
  study: async (state) => (await import("../study/position.ts")).openPosition(state),
  refusals: () => t().refusals,
};
