import type { VNode } from "preact";
import { FLEET_RULES, type FleetPreset } from "../../games/battleship/settings.ts";
import { t } from "./messages/catalogue.ts";
import { type ShipLook, ShipPicture } from "./ship-art.tsx";

export type Standing = "afloat" | "sunk" | "laid" | "next" | "waiting";

const LOOKS: Readonly<Record<Standing, ShipLook>> = {
  afloat: "afloat",
  sunk: "sunk",
  laid: "outline",
  next: "afloat",
  waiting: "afloat",
};

interface RosterProps {
  readonly label: string;
  readonly preset: FleetPreset;
  standingOf(index: number, length: number): Standing;
}

/** A fleet's ships in a line, longest first. */
export function Roster({ label, preset, standingOf }: RosterProps): VNode {
  return (
    <ul class="battleship-roster" aria-label={label}>
      {FLEET_RULES[preset].lengths.map((length, index) => {
        const standing = standingOf(index, length);
        return (
          <li key={index} data-standing={standing} style={{ "--masts": length }}>
            <ShipPicture length={length} look={LOOKS[standing]} />
            <span class="visually-hidden">{`${t().shipWithLength(length)}: ${t().standings[standing]}`}</span>
          </li>
        );
      })}
    </ul>
  );
}
