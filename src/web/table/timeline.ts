import { useCallback, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { language } from "../messages/language.ts";
import { type ClientTable, playersOf } from "./client-table.ts";
import { History, type Position } from "./history.ts";

/** Where in a game's history the viewer is. */
export interface Timeline extends Position {
  readonly history: History;
  readonly step: number;
  readonly isLatest: boolean;
  goTo(step: number): void;
}

export function useTimeline({ ui, table, entries, mySeat }: ClientTable): Timeline {
  const players = playersOf(table);
  const history = useMemo(
    () => new History(ui, { settings: table.setup.settings, players, mySeat }),
    [table, mySeat, language.value, JSON.stringify(players)],
  );
  history.catchUp(entries);

  // With no step chosen, the view follows the game as it goes on.
  const [chosenStep, chooseStep] = useState<number | undefined>(undefined);
  const lastStep = history.moves.length;
  const step = Math.min(chosenStep ?? lastStep, lastStep);
  const eventCount = history.eventCountAt(step);
  const position = useMemo(() => history.positionAfter(eventCount), [table, eventCount]);

  const goTo = useCallback(
    (wanted: number) => chooseStep(wanted >= history.moves.length ? undefined : Math.max(0, wanted)),
    [history],
  );
  useArrowKeys(step, goTo);

  return { ...position, history, step, isLatest: step === lastStep, goTo };
}

function useArrowKeys(step: number, goTo: Timeline["goTo"]): void {
  useLayoutEffect(() => {
    const steps: Partial<Record<string, number>> = {
      ArrowLeft: step - 1,
      ArrowRight: step + 1,
      Home: 0,
      End: Number.POSITIVE_INFINITY,
    };
    function press(event: KeyboardEvent): void {
      const wanted = steps[event.key];
      const isInField = event.target instanceof Element && event.target.matches("input, select, textarea");
      const isChord = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
      if (wanted === undefined || event.defaultPrevented || isInField || isChord) return;
      event.preventDefault();
      goTo(wanted);
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [step, goTo]);
}
