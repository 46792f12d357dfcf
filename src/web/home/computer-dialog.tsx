import type { VNode } from "preact";
import type { NewTable } from "../../api/http.ts";
import type { BotLevel, GameId } from "../../games/game.ts";
import { Dialog } from "../kit/dialog.tsx";
import { Problem, useTask } from "../kit/task.tsx";
import { t } from "../messages/shell.ts";
import { createTable } from "../net/site.ts";
import { GAMES } from "../registry.ts";
import { navigate, tablePath } from "../router.ts";
import { CodeField, NameField, nickname } from "../site/identity-fields.tsx";
import { LevelPicker } from "../site/level-picker.tsx";

interface ComputerDialogProps {
  readonly game: GameId;
  onClose(): void;
}

/** Picking a level starts the game. */
export function ComputerDialog({ game, onClose }: ComputerDialogProps): VNode {
  const { cover } = GAMES[game];
  const task = useTask();

  function play(level: BotLevel): Promise<void> {
    const name = nickname.value.trim() || t().guest;
    const plan: NewTable = { game, name, settings: cover.quickSettings(), seats: 2, bots: [level], autoStart: true };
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
      <LevelPicker onPick={play} />
      <Problem refusal={task.refusal} />
    </Dialog>
  );
}
