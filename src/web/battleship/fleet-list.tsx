import type { VNode } from "preact";
import { FLEET_RULES, type FleetPreset } from "../../games/battleship/settings.ts";
import { t } from "./messages/catalogue.ts";
import { type ShipLook, ShipPicture } from "./ship-art.tsx";

export type ShipStatus = "afloat" | "sunk" | "laid" | "next" | "waiting";

const LOOKS: Readonly<Record<ShipStatus, ShipLook>> = {
  afloat: "afloat",
  sunk: "sunk",
  laid: "outline",
  next: "afloat",
  waiting: "afloat",
};

interface FleetListProps {
  readonly label: string;
  readonly preset: FleetPreset;
  statusOf(index: number, length: number): ShipStatus;
}

/** A fleet's ships in a line, longest first. */
export function FleetList({ label, preset, statusOf }: FleetListProps): VNode {
  return (
    <ul class="battleship-fleet-list" aria-label={label}>
      {FLEET_RULES[preset].lengths.map((length, index) => {
        const status = statusOf(index, length);
        return (
          <li key={index} data-status={status} style={{ "--masts": length }}>
            <ShipPicture length={length} look={LOOKS[status]} />
            <span class="visually-hidden">{`${t().shipWithLength(length)}: ${t().shipStatuses[status]}`}</span>
          </li>
        );
      })}
    </ul>
  );
}
