import { itemAt } from "../../../lib/list.ts";
import type { GameRecord, Seat } from "../../game.ts";
import { leavesRacksUncounted } from "../ending.ts";
import type { CrosswordEvent, Ending } from "../events.ts";
import { evolve } from "../evolve.ts";
import { type Play, rackTiles } from "../play.ts";
import type { CrosswordSettings } from "../settings.ts";
import { type CrosswordState, initialState, playerAt, seatsPlaying } from "../state.ts";
import { BLANK, HIDDEN, knownTiles, TILE_SETS, type Tiles, without } from "../tiles.ts";
import { LOST_TURN_TAG, RESIGNED_TAG, TILE_DISTRIBUTIONS } from "./transcript.ts";
import { writePlay } from "./word.ts";

const UNKNOWN_RACK = "_";

export function writeGcg({ settings, names, events }: GameRecord<CrosswordSettings, CrosswordEvent>): string {
  const nicknames = nicknamesFor(names);
  const writer = new Writer(initialState(settings, names.length), nicknames);
  for (const event of events) writer.add(event);
  return [
    "#character-encoding UTF-8",
    "#description Created with Stolik",
    `#tile-distribution ${TILE_DISTRIBUTIONS[settings.language]}`,
    ...nicknames.map((nickname, seat) => `#player${seat + 1} ${nickname} ${oneLine(itemAt(names, seat)) || nickname}`),
    ...writer.lines,
    ...writer.lastRacks(),
    "",
  ].join("\n");
}

function oneLine(name: string): string {
  return name.replace(/[\p{Cc}\s]+/gu, " ").trim();
}

/** Each a single word of letters and digits, and no two alike. They are the only user's text in moves and notes. */
function nicknamesFor(names: readonly string[]): string[] {
  const nicknames: string[] = [];
  for (const [seat, name] of names.entries()) {
    const words = name.normalize("NFC").match(/[\p{L}\p{N}]+/gu);
    let nickname = words?.join("_") ?? `Player_${seat + 1}`;
    while (nicknames.includes(nickname)) nickname += `_${seat + 1}`;
    nicknames.push(nickname);
  }
  return nicknames;
}

class Writer {
  readonly lines: string[] = [];
  private readonly state: CrosswordState;
  private readonly nicknames: readonly string[];
  /** By seat, as last written. */
  private readonly totals: number[];

  constructor(state: CrosswordState, nicknames: readonly string[]) {
    this.state = state;
    this.nicknames = nicknames;
    this.totals = nicknames.map(() => 0);
  }

  add(event: CrosswordEvent): void {
    this.describe(event);
    evolve(this.state, event);
  }

  /** The racks that are known, unless end lines have given them. */
  lastRacks(): string[] {
    if (this.state.ending && this.state.ending.reason !== "resigned") return [];
    return seatsPlaying(this.state).flatMap((seat) => {
      const rack = this.sorted(playerAt(this.state, seat).rack);
      return rack === "" ? [] : [`#rack${seat + 1} ${rack}`];
    });
  }

  /** Sees the state as it was before the event. Draws and votes have no line: only their results show. */
  private describe(event: CrosswordEvent): void {
    switch (event.type) {
      case "played":
        this.play(event.seat, event.play);
        break;
      case "rejected":
        this.play(event.seat, event.play);
        this.withdrawal(event.seat, playerAt(this.state, event.seat).rack, event.play);
        this.lines.push("#note Refused by vote.");
        break;
      case "withdrawn":
        this.withdrawal(event.seat, this.state.challengeable?.rackBefore ?? "", event.play);
        break;
      case "upheld":
        this.move(event.seat, this.rack(event.seat), "(challenge)", signed(event.bonus));
        break;
      case "exchanged": {
        const tiles = event.tiles.includes(HIDDEN) ? event.tiles.length : this.sorted(event.tiles);
        this.move(event.seat, this.rack(event.seat) || UNKNOWN_RACK, `-${tiles}`, "+0");
        break;
      }
      case "passed":
      case "turnLost":
        this.move(event.seat, this.rack(event.seat) || UNKNOWN_RACK, "-", "+0");
        if (event.type === "turnLost") this.lines.push(`#note ${LOST_TURN_TAG}`);
        break;
      case "resigned":
        this.lines.push(`#note ${RESIGNED_TAG} ${itemAt(this.nicknames, event.seat)}`);
        break;
      case "adjusted":
        if (event.cause === "time") this.move(event.seat, this.rack(event.seat), "(time)", signed(event.points));
        else this.totals[event.seat] = itemAt(this.totals, event.seat) + event.points;
        break;
      case "ended":
        if (!leavesRacksUncounted(event.reason)) this.settle(event);
        break;
    }
  }

  private move(seat: Seat, rack: string, action: string, points: string): void {
    const total = itemAt(this.totals, seat) + Number(points);
    this.totals[seat] = total;
    this.lines.push(`>${itemAt(this.nicknames, seat)}: ${rack} ${action} ${points} ${total}`);
  }

  private play(seat: Seat, play: Play): void {
    this.move(seat, this.rackFor(play, playerAt(this.state, seat).rack), writePlay(play), signed(play.score));
  }

  private withdrawal(seat: Seat, rack: Tiles, play: Play): void {
    this.move(seat, this.rackFor(play, rack), "--", `-${play.score}`);
  }

  private settle({ tallies }: Ending): void {
    const playing = seatsPlaying(this.state).map((seat) => ({ seat, ...itemAt(tallies, seat) }));
    const left = this.sorted(playing.map(({ rack }) => rack).join(""));
    for (const { seat, rack, gained } of playing) {
      if (rack === "" || gained > 0) this.move(seat, "", `(${left})`, signed(gained));
    }
    for (const { seat, rack, lost } of playing) {
      if (rack !== "") this.move(seat, this.sorted(rack), `(${this.sorted(rack)})`, `-${lost}`);
    }
  }

  private rack(seat: Seat): string {
    return this.sorted(playerAt(this.state, seat).rack);
  }

  /** Of a hidden rack, the tiles that the play has shown. */
  private rackFor(play: Play, rack: Tiles): string {
    return this.sorted(rack + without(rackTiles(play.placements), rack));
  }

  /** The known tiles, blanks first and then in alphabet order. */
  private sorted(tiles: Tiles): string {
    const order = BLANK + TILE_SETS[this.state.settings.language].alphabet;
    return [...knownTiles(tiles)].sort((one, other) => order.indexOf(one) - order.indexOf(other)).join("");
  }
}

function signed(points: number): string {
  return points < 0 ? `${points}` : `+${points}`;
}
