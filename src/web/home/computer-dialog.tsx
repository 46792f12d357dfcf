import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { NewTable } from "../../api/http.ts";
import type { BotLevel, GameId } from "../../games/game.ts";
import type { GameChoices } from "../form/game-options.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { ICONS, LabelledButton } from "../kit/icon.tsx";
import { lazy } from "../kit/lazy.tsx";
import { usePressGuard } from "../kit/press-guard.ts";
import { Problem, useTask } from "../kit/task.tsx";
import { t } from "../messages/shell.ts";
import { createTable } from "../net/site.ts";
import { GAMES } from "../registry.ts";
import { navigate, tablePath } from "../router.ts";
import { CodeField, NameField, nickname } from "../site/identity-fields.tsx";
import { t as home } from "./messages/catalogue.ts";

const GameOptions = lazy(async () => (await import("../form/game-options.tsx")).GameOptions);
const LevelPicker = lazy(async () => (await import("../levels/level-picker.tsx")).LevelPicker);

interface ComputerDialogProps {
  readonly game: GameId;
  onClose(): void;
}

/** Picking a level starts the game. */
export function ComputerDialog({ game, onClose }: ComputerDialogProps): VNode {
  const { cover } = GAMES[game];
  const task = useTask();
  const [choices, choose] = useState<GameChoices>({ settings: cover.quickSettings(), clock: { kind: "none" } });
  const [showsOptions, showOptions] = useState(false);
  const guard = usePressGuard(showsOptions);

  function play(level: BotLevel): Promise<void> {
    const name = nickname.value.trim() || t().guest;
    const plan: NewTable = { game, name, ...choices, seats: 2, bots: [level], autoStart: true };
    return task.run(async () => {
      const created = await createTable("tables", plan);
      if (!created.ok) return created.refusal;
      navigate(tablePath(created.value.id));
      return undefined;
    });
  }

  return (
    <Dialog title={cover.name()} onClose={onClose}>
      <NameField fallback={t().guest} />
      <CodeField />
      <LabelledButton
        shape={showsOptions ? ICONS.up : ICONS.down}
        label={home().gameOptions}
        aria-expanded={showsOptions}
        onClick={() => showOptions(!showsOptions)}
      />
      {showsOptions && <GameOptions game={game} choices={choices} onChange={choose} />}
      <Problem refusal={task.refusal} />
      <div {...guard}>
        <LevelPicker game={game} settings={choices.settings} onPick={play} />
      </div>
    </Dialog>
  );
}
