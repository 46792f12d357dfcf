import type { VNode } from "preact";
import { BOT_LEVELS, type BotLevel, type GameId } from "../../games/game.ts";
import { Select } from "../kit/fields.tsx";
import { t as shared } from "../messages/shell.ts";
import { describeLevel, describeSuggestion, useSuggestion } from "./advice.ts";

interface LevelChoiceProps {
  readonly game: GameId;
  readonly settings: unknown;
  readonly level: BotLevel;
  onChange(level: BotLevel): void;
}

/** The picker as one field of a form. */
export function LevelChoice({ game, settings, level, onChange }: LevelChoiceProps): VNode {
  const suggestion = useSuggestion(game);
  const description = describeLevel(game, settings, level);
  return (
    <Select
      label={shared().form.level}
      note={suggestion ? `${description}. ${describeSuggestion(suggestion)}` : description}
      value={level}
      options={BOT_LEVELS}
      nameOf={(name) => shared().levels[name]}
      onChange={onChange}
    />
  );
}
