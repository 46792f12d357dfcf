import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Player } from "../../tournament/pairing/contender.ts";
import { gamesInRound, isBye, type PairedGame, participantOf } from "../../tournament/tournament.ts";
import { Select } from "../kit/fields.tsx";
import { Problem, useTask } from "../kit/task.tsx";
import { nameOf } from "./describe.ts";
import { t } from "./messages/catalogue.ts";
import type { ClientTournament } from "./tournament-client.ts";

interface SwapFieldsProps {
  readonly client: ClientTournament;
  readonly game: PairedGame;
  onSwapped(): void;
}

/** Nothing where the game can no longer be swapped, as far as the page can tell. */
export function SwapFields({ client, game, onSwapped }: SwapFieldsProps): VNode | null {
  const words = t().swap;
  const { tournament } = client;
  const [one, chooseOne] = useState(game.players[0]);
  const [chosen, chooseOther] = useState<Player | undefined>(undefined);
  const task = useTask();
  const unplayed = gamesInRound(tournament, tournament.round).filter(
    ({ players, result, report }) => isBye(tournament, players) || !(result || report),
  );
  const others = unplayed.flatMap(({ players }) => players).filter((player) => player !== one);
  const other = others.find((player) => player === chosen) ?? others[0];
  if (tournament.setup.format !== "swiss" || !unplayed.includes(game) || other === undefined) return null;

  const [first, second] = [one, other].map((player) => participantOf(tournament, player).person);
  const swap = (): Promise<void> =>
    task.run(async () => {
      const refusal = first && second && (await client.send({ type: "swap", players: [first, second] }));
      if (!refusal) onSwapped();
      return refusal;
    });
  const name = (player: Player): string => nameOf(tournament, player);
  return (
    <div class="stack tournament-swap">
      <h3>{words.title}</h3>
      <div class="tournament-scores">
        <Select label={words.one} value={one} options={game.players} nameOf={name} onChange={chooseOne} />
        <Select label={words.other} value={other} options={others} nameOf={name} onChange={chooseOther} />
      </div>
      <Problem refusal={task.refusal} />
      <button type="button" class="button" onClick={swap}>
        {words.action}
      </button>
    </div>
  );
}
