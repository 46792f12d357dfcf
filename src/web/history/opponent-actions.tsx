import type { VNode } from "preact";
import * as v from "valibot";
import type { Opponent } from "../../api/history.ts";
import { GAME_IDS, type GameId } from "../../games/game.ts";
import { personIdSchema } from "../../lib/ids.ts";
import type { Refusal } from "../../lib/result.ts";
import { askToBlock, setBlocked } from "../game-row/blocking.ts";
import { playAgainPath } from "../game-row/finished-row.tsx";
import { Problem, useTask } from "../kit/task.tsx";
import { GAMES } from "../registry.ts";
import { t } from "./messages/catalogue.ts";

interface OpponentActionsProps {
  readonly opponent: Opponent;
  readonly game: GameId | undefined;
  onBlockChange(): void;
}

export function OpponentActions({ opponent, game, onBlockChange }: OpponentActionsProps): VNode {
  const words = t();
  const { name, blocked } = opponent;
  const id = v.parse(personIdSchema, opponent.id);
  const task = useTask();

  async function toggleBlock(): Promise<Refusal | undefined> {
    const refusal = await (blocked ? setBlocked(id, false) : askToBlock(id, name));
    onBlockChange();
    return refusal;
  }

  return (
    <>
      <fieldset class="field">
        <legend class="field-label">{words.playAgain}</legend>
        <div class="row">
          {GAME_IDS.map((each) => (
            <a key={each} class={`button small ${each === game ? "primary" : ""}`} href={playAgainPath(each, [id])}>
              {GAMES[each].cover.name()}
            </a>
          ))}
        </div>
      </fieldset>
      <div class="row">
        <button type="button" class="button quiet small" onClick={() => task.run(toggleBlock)}>
          {blocked ? words.unblock : words.block}
        </button>
      </div>
      <Problem refusal={task.refusal} />
    </>
  );
}
