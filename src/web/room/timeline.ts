import { useMemo, useState } from "preact/hooks";
import { language } from "../messages/language.ts";
import { History, type Position } from "./history.ts";
import { playersOf, type Room } from "./room.ts";

/** Where in a game's history the viewer is. */
export interface Timeline extends Position {
  readonly history: History;
  readonly step: number;
  readonly isLatest: boolean;
  goTo(step: number): void;
}

export function useTimeline({ ui, table, entries, mySeat }: Room): Timeline {
  const players = playersOf(table);
  const history = useMemo(
    () => new History(ui, { settings: table.setup.settings, players, mySeat }),
    [table, mySeat, language.value, JSON.stringify(players)],
  );
  history.catchUp(entries);

  // Nothing follows the game as it goes on.
  const [chosenStep, chooseStep] = useState<number | undefined>(undefined);
  const lastStep = history.moves.length;
  const step = Math.min(chosenStep ?? lastStep, lastStep);
  const eventCount = history.eventCountAt(step);
  const position = useMemo(() => history.positionAfter(eventCount), [table, eventCount]);

  return {
    ...position,
    history,
    step,
    isLatest: step === lastStep,
    goTo: (wanted) => chooseStep(wanted >= history.moves.length ? undefined : Math.max(0, wanted)),
  };
}
