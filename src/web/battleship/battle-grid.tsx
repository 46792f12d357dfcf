import type { VNode } from "preact";
import type { Cell } from "../../games/battleship/grid.ts";
import type { ShotDetail } from "../../games/battleship/review.ts";
import { shipAt } from "../../games/battleship/ship.ts";
import type { Side } from "../../games/battleship/state.ts";
import { itemAt } from "../../lib/list.ts";
import { Grid } from "./grid.tsx";
import { HeatColours, HeatFigures, percentOf } from "./heat-map.tsx";
import { Guides, KnownWater, Marks, Sign } from "./marks.tsx";
import { t } from "./messages/catalogue.ts";
import { ShipArt } from "./ship-art.tsx";
import type { Shooting } from "./shooting.ts";

interface BattleGridProps {
  readonly label: string;
  /** With a review, as it was before the shot. */
  readonly side: Side;
  readonly review: ShotDetail | undefined;
  readonly hinted: readonly Cell[] | undefined;
  /** On the grid that I fire at. */
  readonly shooting: Shooting | undefined;
}

/** One seat's grid in the battle: its ships as far as the viewer knows them, and the shots fired at it. */
export function BattleGrid({ label, side, review, hinted, shooting }: BattleGridProps): VNode {
  const { marks, sunk, ships = [] } = side;
  const afloat = ships.filter((ship) => marks[ship.cell] !== "sunk");
  const lastShot = review?.shot ?? side.lastShot;
  const crosshair = shooting?.crosshair;

  function describe(cell: Cell): string {
    const mark = itemAt(marks, cell);
    const ship = shipAt([...sunk, ...afloat], cell);
    const isOpen = mark === "unknown";
    const words = [
      ship && t().ship(ship.length),
      !(ship && isOpen) && t().marks[mark],
      review && isOpen && t().review.cellChance(percentOf(itemAt(review.heat, cell))),
      cell === review?.best && t().review.best,
      cell === lastShot && (review ? t().review.shot : t().battle.lastShot),
      cell === shooting?.pending && t().battle.pending,
    ];
    return words.filter(Boolean).join(", ");
  }

  return (
    <Grid label={label} pointed={crosshair} controls={shooting?.controls} describe={describe}>
      {crosshair !== undefined && <Guides cell={crosshair} />}
      <KnownWater marks={marks} />
      {review && <HeatColours detail={review} />}
      {afloat.map((ship) => (
        <ShipArt key={`afloat ${ship.cell}`} ship={ship} look={review ? "outline" : "afloat"} />
      ))}
      {sunk.map((ship) => (
        <ShipArt key={`sunk ${ship.cell}`} ship={ship} look="sunk" />
      ))}
      <Marks marks={marks} />
      {review && <HeatFigures detail={review} marks={marks} />}
      {lastShot !== undefined && (
        <g key={`last ${lastShot}`}>
          {!review && <Sign kind="splash" cell={lastShot} />}
          <Sign kind="last" cell={lastShot} />
        </g>
      )}
      {review && <Sign kind="best" cell={review.best} />}
      {hinted?.map((cell) => marks[cell] === "unknown" && <Sign key={cell} kind="best" cell={cell} />)}
      {crosshair !== undefined && <Sign kind="aim" cell={crosshair} />}
      {shooting?.pending !== undefined && <Sign kind="pending" cell={shooting.pending} />}
    </Grid>
  );
}
