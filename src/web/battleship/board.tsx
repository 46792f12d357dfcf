import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { itemAt } from "../../lib/list.ts";
import { lazy } from "../kit/lazy.tsx";
import { usePressGuard } from "../kit/press-guard.ts";
import { Battle } from "./battle.tsx";
import type { BentDraft } from "./bent/draft.ts";
import { FleetDraft, savedFleet, shuffledFleet } from "./fleet-draft.ts";
import { t } from "./messages/catalogue.ts";
import { Placing } from "./placing.tsx";
import type { BattleshipProps } from "./props.ts";
import { ShipPicture } from "./ship-art.tsx";
import "./board.css";

const BentPlacing = lazy(async () => (await import("./bent/placing.tsx")).BentPlacing);

export function Board(props: BattleshipProps): VNode {
  const { settings, state, mySeat, isLatest, isOver, draft } = props;
  const { fleet } = settings;
  // Only a player who has accepted can have a draft.
  const [hasAccepted, setAccepted] = useState(() => draft.load(v.array(v.unknown())) !== undefined);
  // Either draft is kept here, so that a look at the history leaves the way back through Undo.
  const [fleetDraft] = useState(() =>
    fleet === "bent" ? undefined : new FleetDraft(fleet, savedFleet(draft, fleet) ?? shuffledFleet(fleet)),
  );
  const bentDraft = useRef<BentDraft | undefined>(undefined);
  const isPlacing = mySeat !== undefined && isLatest && !isOver && !itemAt(state.sides, mySeat).placed;
  const mustAccept = isPlacing && settings.openFleets && !hasAccepted;

  const board = useRef<HTMLDivElement>(null);
  const hadFocus = Boolean(board.current?.querySelector(":focus-visible"));
  const owesFocus = useRef(false);
  /** The focus would be lost with the screen that had it, so it goes on to the grid that is worked next. */
  function passFocusOn(): void {
    if (owesFocus.current) board.current?.querySelector<HTMLElement>(".draggable [tabindex='0']")?.focus();
  }
  useLayoutEffect(() => {
    owesFocus.current = hadFocus;
    passFocusOn();
  }, [isPlacing, mustAccept]);
  const guard = usePressGuard([isPlacing, mustAccept].join());

  return (
    <div class="battleship" ref={board} {...guard}>
      {mustAccept && <OpenFleetsNotice onAccept={() => setAccepted(true)} />}
      {isPlacing && !mustAccept && fleetDraft && <Placing {...props} seat={mySeat} fleetDraft={fleetDraft} />}
      {isPlacing && !mustAccept && !fleetDraft && (
        <BentPlacing {...props} seat={mySeat} kept={bentDraft} onShown={passFocusOn} />
      )}
      {!isPlacing && <Battle {...props} />}
    </div>
  );
}

/** Stands in place of the grid until the player has accepted that the opponent's program may be sent their fleet. */
function OpenFleetsNotice({ onAccept }: { readonly onAccept: () => void }): VNode {
  const { title, explanation, otherwise, accept } = t().openFleets;
  return (
    <div class="battleship-notice card">
      <ShipPicture length={4} look="afloat" />
      <h2>{title}</h2>
      <p>{explanation}</p>
      <button type="button" class="button primary" onClick={onAccept}>
        {accept}
      </button>
      <p class="note">{otherwise}</p>
    </div>
  );
}
