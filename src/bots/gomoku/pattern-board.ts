import { type Cell, type Geometry, pointOf, stepsToEdge } from "../../games/gomoku/geometry.ts";
import { EMPTY } from "../../games/gomoku/state.ts";
import { range } from "../../lib/list.ts";
import { Board, type Player, type Position } from "./board.ts";
import { NO_CELL } from "./cell-set.ts";
import { CellThreats } from "./cell-threats.ts";
import { NO_COMBO } from "./combos.ts";
import type { MoveList } from "./move-list.ts";
import { type PatternTable, patternTable } from "./patterns.ts";
import { asEstimate } from "./score.ts";
import { type Selectivity, WITH_PATTERNS } from "./selectivity.ts";
import { WEIGHTS } from "./weights.ts";
import { ATTACK, DEFENCE } from "./worth.ts";

/** What placing a stone and taking it back costs, beyond the views that change. */
const WORK_PER_STONE = 16;

/** A board of any shape, for two or three players, judged by the weights of its patterns. */
export class PatternBoard extends Board {
  readonly selectivity: Selectivity = WITH_PATTERNS;
  readonly threatsByPlayer: readonly CellThreats[];

  constructor({ geometry, players, stones, exact }: Position) {
    super(geometry);
    const table = patternTable(geometry.row, exact);
    const views = emptyViews(geometry, table);
    this.threatsByPlayer = range(players).map(() => new CellThreats(geometry, table, views));
    stones.forEach((holder, cell) => {
      if (holder === EMPTY) return;
      this.place(cell, holder);
      for (const cellThreats of this.threatsByPlayer) cellThreats.forgetTrail();
    });
    this.line.length = 0;
    this.work = 0;
  }

  cellThreats(player: Player): CellThreats {
    const cellThreats = this.threatsByPlayer[player];
    if (!cellThreats) throw new RangeError(`There is no player ${player}.`);
    return cellThreats;
  }

  spoilersOf(attacker: Player, fork: Cell): Cell[] {
    return this.cellThreats(attacker).spoilersOf(fork);
  }

  estimate(player: Player): number {
    return asEstimate(WEIGHTS.tempo + this.cellThreats(player).asMover - this.cellThreats(1 - player).asWaiter);
  }

  priorityOf(player: Player, cell: Cell): number {
    let priority = 0;
    for (let viewer = 0; viewer < this.threatsByPlayer.length; viewer++) {
      priority += this.cellThreats(viewer).worthOf(cell, viewer === player ? ATTACK : DEFENCE);
    }
    return priority;
  }

  strengthOf(player: Player, cell: Cell): number {
    return this.cellThreats(player).worthOf(cell, ATTACK);
  }

  addPromising(player: Player, moves: MoveList): void {
    for (let viewer = 0; viewer < this.threatsByPlayer.length; viewer++) {
      const { promising } = this.cellThreats(viewer);
      for (let cell = promising.after(NO_CELL); cell !== NO_CELL; cell = promising.after(cell)) {
        this.work++;
        if (!this.#promisesEarlierPlayer(viewer, cell)) moves.add(cell, this.priorityOf(player, cell));
      }
    }
  }

  #promisesEarlierPlayer(player: Player, cell: Cell): boolean {
    for (let earlier = 0; earlier < player; earlier++) {
      if (this.cellThreats(earlier).combos[cell] !== NO_COMBO) return true;
    }
    return false;
  }

  protected addStone(cell: Cell, player: Player): void {
    this.work += WORK_PER_STONE;
    for (let viewer = 0; viewer < this.threatsByPlayer.length; viewer++) {
      this.work += this.cellThreats(viewer).addStone(cell, viewer === player);
    }
  }

  protected removeStone(cell: Cell): void {
    for (const cellThreats of this.threatsByPlayer) cellThreats.removeStone(cell);
  }
}

/** On an empty board the only obstacles are the edges. */
function emptyViews(geometry: Geometry, { reach, halfBits }: PatternTable): Int32Array {
  const views = new Int32Array(geometry.cellCount * geometry.directions.length);
  let index = 0;
  for (let cell = 0; cell < geometry.cellCount; cell++) {
    const point = pointOf(geometry, cell);
    for (const direction of geometry.directions) {
      const ahead = Math.min(reach, stepsToEdge(geometry, point, direction, 1));
      const behind = Math.min(reach, stepsToEdge(geometry, point, direction, -1));
      views[index++] = (1 << ahead) | (1 << (behind + halfBits));
    }
  }
  return views;
}
