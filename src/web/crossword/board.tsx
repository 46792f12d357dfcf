import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import * as v from "valibot";
import type { ValuedMove } from "../../games/crossword/review.ts";
import { waitingOn } from "../../games/crossword/state.ts";
import { IconButton } from "../kit/icon.tsx";
import { lazy } from "../kit/lazy.tsx";
import { MAGNIFIER_ICON } from "../kit/magnifier.ts";
import { usePressGuard } from "../kit/press-guard.ts";
import { stored } from "../kit/stored.ts";
import { largePrint } from "../kit/theme.ts";
import { Actions } from "./actions.tsx";
import { BlankPicker } from "./blank-picker.tsx";
import { nameBlank, takeBack } from "./draft.ts";
import { DraggedTile } from "./dragged-tile.tsx";
import { Exchange } from "./exchange.tsx";
import { Grid } from "./grid.tsx";
import { t } from "./messages/catalogue.ts";
import type { GameProps } from "./props.ts";
import { Answers, Question } from "./question.tsx";
import { Rack, ShownRack } from "./rack.tsx";
import { Status, verdictOf } from "./status.tsx";
import { withCursor } from "./typing.ts";
import { BagButton, UnseenPanel } from "./unseen.tsx";
import { useHand } from "./use-hand.ts";
import { useKeys } from "./use-keys.ts";
import { usePointer } from "./use-pointer.ts";
import { useTurn } from "./use-turn.ts";
import { candidatesOf, liveView, reviewView, type View, watchingView } from "./view.ts";
import "./layout.css";

const Candidates = lazy(async () => (await import("./candidates.tsx")).Candidates);

/** Until the button has been pressed, the board is magnified for those who read large print. */
const magnifier = stored("crossword.magnify", v.optional(v.boolean()), undefined);

export function Board(game: GameProps): VNode {
  const { state, settings, mySeat, review } = game;
  const grid = useRef<HTMLTableElement>(null);
  const rack = useRef<HTMLUListElement>(null);
  const hand = useHand(game);
  const turn = useTurn(game, hand);
  const pointer = usePointer(game, hand, turn.mayArrange, { grid, rack });
  useKeys(game, hand, turn, grid);

  const [picked, pick] = useState<ValuedMove | undefined>(undefined);
  const candidates = review ? candidatesOf(review.move.detail) : [];
  const candidate = candidates.find((other) => other === picked) ?? candidates[0];

  const view = currentView();
  const pending = game.isLatest ? state.pending : null;
  const isAsked = pending && waitingOn(state).some((seat) => seat === mySeat);
  // The answers to a question take the place of the other buttons.
  const guard = usePressGuard(isAsked ? state.turn : "actions");
  const unnamed = turn.mayArrange ? hand.draft.laid.find(({ letter }) => letter === "") : undefined;

  function currentView(): View {
    if (review && candidate) return reviewView(review, candidate.move);
    if (hand.isLive && mySeat !== undefined) return liveView(game, mySeat, hand, turn, pointer.drag);
    return watchingView(game, hand);
  }

  function report(): VNode {
    if (review && candidate) {
      const { eventIndex, detail, grade } = review.move;
      return <Candidates key={eventIndex} detail={detail} isGraded={Boolean(grade)} shown={candidate} onShow={pick} />;
    }
    return pending ? <Question game={game} pending={pending} /> : <Status game={game} hand={hand} turn={turn} />;
  }

  function controls(): VNode {
    if (isAsked) return <Answers game={game} pending={pending} turn={turn} grid={grid} />;
    if (hand.isPlaying) return <Actions view={view} hand={hand} turn={turn} grid={grid} />;
    return <BagButton view={view} />;
  }

  const isMagnified = magnifier.value ?? largePrint.value;
  const modes = [!hand.isPlaying && "watching", (pending || verdictOf(game) || largePrint.value) && "lengthy"];
  return (
    <div class={["crossword", ...modes].filter(Boolean).join(" ")}>
      <Grid
        view={view}
        cursor={hand.draft.cursor}
        mayType={turn.mayArrange}
        isMagnified={isMagnified}
        pointer={pointer}
        element={grid}
        onTabbedTo={() => hand.update(withCursor)}
      />
      {report()}
      {hand.isLive ? (
        <Rack game={game} view={view} hand={hand} pointer={pointer} element={rack} />
      ) : (
        <ShownRack game={game} view={view} />
      )}
      <div class={isAsked ? "crossword-actions answers" : "crossword-actions"} {...guard}>
        {controls()}
      </div>
      <IconButton
        shape={MAGNIFIER_ICON}
        label={t().magnify}
        kind="small crossword-magnify"
        aria-pressed={isMagnified}
        onClick={() => {
          magnifier.value = !isMagnified;
        }}
      />
      <UnseenPanel view={view} />
      {pointer.drag && <DraggedTile drag={pointer.drag} point={pointer.point} draft={hand.draft} view={view} />}
      {unnamed && (
        <BlankPicker
          language={settings.language}
          onPick={(letter) => hand.update((draft) => nameBlank(draft, unnamed.id, letter))}
          onClose={() => hand.update((draft) => takeBack(draft, unnamed.id))}
        />
      )}
      {turn.isExchanging && <Exchange state={state} rack={hand.draft.rack} onDone={turn.finishExchange} />}
    </div>
  );
}
