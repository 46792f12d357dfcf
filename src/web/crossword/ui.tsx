import * as v from "valibot";
import type { CrosswordAction } from "../../games/crossword/actions.ts";
import type { CrosswordEvent } from "../../games/crossword/events.ts";
import { crossword } from "../../games/crossword/game.ts";
import type { CrosswordSettings } from "../../games/crossword/settings.ts";
import type { CrosswordState } from "../../games/crossword/state.ts";
import type { GameUi } from "../game-ui.ts";
import { cover } from "./cover.tsx";

export const ui: GameUi<CrosswordSettings, CrosswordState, CrosswordAction, CrosswordEvent> = {
  rules: crossword,
  presets: () => [
    {
      name: cover.name(),
      description: cover.tagline(),
      settings: v.parse(crossword.settingsSchema, cover.quickSettings()),
    },
  ],
  SettingsForm: () => null,
  classicSettings: (settings) => ({ ...settings, language: "pl", judging: "vote", wordList: undefined }),
  Rules: () => <p>{cover.tagline()}</p>,
  Board: () => <cover.Picture />,
  seatSummary: () => ({}),
  describeEvent: (event) => ("seat" in event ? { seat: event.seat, text: event.type, spoken: event.type } : undefined),
  Ending: () => null,
  describeReview: () => "",
  refusals: () => ({}),
};
