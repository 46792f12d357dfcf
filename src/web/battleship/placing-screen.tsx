import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { checkFleet } from "../../games/battleship/fleet.ts";
import type { Cell } from "../../games/battleship/grid.ts";
import { missingLengths } from "../../games/battleship/partial-fleet.ts";
import { FLEET_RULES } from "../../games/battleship/settings.ts";
import type { Ship } from "../../games/battleship/ship.ts";
import type { Seat } from "../../games/game.ts";
import { ICONS, Icon } from "../kit/icon.tsx";
import { FleetList, type ShipStatus } from "./fleet-list.tsx";
import { Grid, type GridControls } from "./grid.tsx";
import { t } from "./messages/catalogue.ts";
import type { BattleshipProps } from "./props.ts";
import "./placing.css";

const TOOL_ICONS = {
  rotate: ICONS.again,
  fill: "M12 5v14M5 12h14",
  shuffle: ICONS.shuffle,
  clear: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13M10.5 11v5M13.5 11v5",
  undo: ICONS.undo,
};

export interface Tool {
  readonly name: keyof typeof TOOL_ICONS;
  readonly canUse: boolean;
  use(): void;
}

export interface PlacingProps extends BattleshipProps {
  readonly seat: Seat;
}

interface PlacingScreenProps extends PlacingProps {
  readonly laid: readonly Ship[];
  readonly pointed: Cell | undefined;
  readonly controls: GridControls;
  readonly advice: string;
  /** Shown in place of the advice. */
  readonly fault: string | undefined;
  readonly keys: string;
  readonly tools: readonly Tool[];
  /** SVG, drawn on the water. */
  readonly children: ComponentChildren;
  describe(cell: Cell): string;
  /** For ships that can be dragged from the list. */
  pressUnplaced?(event: PointerEvent): void;
}

/** My own grid before the battle, with the tools to arrange a fleet of any kind on it. */
export function PlacingScreen(props: PlacingScreenProps): VNode {
  const { settings, seat, mayAct, act, laid, pointed, controls, fault, describe, pressUnplaced } = props;
  const preset = settings.fleet;
  const [isSent, setSent] = useState(false);
  const missing = missingLengths(laid, preset);

  async function send(): Promise<void> {
    if (isSent) return;
    setSent(true);
    await act({ type: "place", ships: [...laid] });
    setSent(false);
  }

  function statusOf(index: number, length: number): ShipStatus {
    if (missing.length === 0) return "afloat";
    const firstUnlaid =
      FLEET_RULES[preset].lengths.indexOf(length) + laid.filter((ship) => ship.length === length).length;
    if (index < firstUnlaid) return "laid";
    return index === firstUnlaid && length === missing[0] ? "next" : "waiting";
  }

  const words = t().placing;
  return (
    <div class="battleship-placing" style={{ "--owner": `var(--seat-${seat})` }}>
      <div class="battleship-chart">
        <Grid label={t().battle.myFleet} pointed={pointed} controls={isSent ? undefined : controls} describe={describe}>
          {props.children}
        </Grid>
      </div>
      <div class="battleship-panel">
        <h2>{t().battle.myFleet}</h2>
        <p class="note battleship-rule">{words.rule[preset]}</p>
        <div
          class={pressUnplaced ? "battleship-unplaced draggable" : "battleship-unplaced"}
          data-empty={missing.length === 0}
          onPointerDown={pressUnplaced}
        >
          <FleetList label={words.unplaced} preset={preset} statusOf={statusOf} />
        </div>
        <p class="battleship-advice" data-fault={fault !== undefined}>
          {fault ?? props.advice}
        </p>
        <div class="battleship-tools">
          {props.tools.map(({ name, canUse, use }) => (
            <button key={name} type="button" class="button" disabled={!canUse || isSent} onClick={use}>
              <Icon shape={TOOL_ICONS[name]} />
              {words[name]}
            </button>
          ))}
          <button
            type="button"
            class="button primary"
            disabled={!mayAct || !checkFleet(laid, preset).ok}
            // Not `disabled`, which would drop the keyboard's focus; never "false", which would hide the press guard's.
            aria-disabled={isSent || undefined}
            onClick={send}
          >
            {isSent ? words.sending : words.ready}
          </button>
        </div>
        <p class="note battleship-keys">{props.keys}</p>
      </div>
    </div>
  );
}
