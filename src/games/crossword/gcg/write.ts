import { itemAt } from "../../../lib/list.ts";
import type { Forfeit, GameRecord, Seat } from "../../game.ts";
import { leavesRacksUncounted } from "../ending.ts";
import type { CrosswordEvent, Ending } from "../events.ts";
import { evolve } from "../evolve.ts";
import { type Play, rackTiles } from "../play.ts";
import type { CrosswordSettings } from "../settings.ts";
import { bagTiles, type CrosswordState, initialState, playerAt, seatsPlaying } from "../state.ts";
import { BLANK, HIDDEN, knownTiles, TILE_SETS, type Tiles, without } from "../tiles.ts";
import { type EndLine, isPassedOutInQuackle, ownEndLines, singleEndLine } from "./end-lines.ts";
import { UNKNOWN_RACK } from "./move.ts";
import { TAGS } from "./notes.ts";
import { TILE_DISTRIBUTIONS } from "./transcript.ts";
import { writePlay } from "./word.ts";

/** Macondo takes the tile set from the lexicon's name, and its own is English. */
const POLISH_LEXICON = "#lexicon OSPS49";
/** Quackle takes a line that loses a rack's points for a play, but skips any line that is indented. */
const HIDDEN_FROM_QUACKLE = " ";

export function writeGcg(record: GameRecord<CrosswordSettings, CrosswordEvent>): string {
  const { settings, names, events, forfeits = [] } = record;
  const nicknames = nicknamesFor(names);
  const writer = new Writer(initialState(settings, names.length), nicknames, firstMover(events), forfeits);
  for (const [index, event] of events.entries()) writer.add(event, correctionAfter(events, index));
  return [
    "#character-encoding UTF-8",
    "#description Created with Stolik",
    ...(settings.language === "pl" ? [POLISH_LEXICON] : []),
    `#tile-distribution ${TILE_DISTRIBUTIONS[settings.language]}`,
    ...nicknames
      .map(
        (nickname, seat) => `#player${writer.numberOf(seat)} ${nickname} ${oneLine(itemAt(names, seat)) || nickname}`,
      )
      .sort(),
    ...writer.finish(),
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

/** Only an imported game can start with another seat than the first. */
function firstMover(events: readonly CrosswordEvent[]): Seat {
  const noted = events.find((event) => event.type === "rackNoted" && event.toMove);
  return noted?.type === "rackNoted" ? noted.seat : 0;
}

/** What an imported file added to this event's points. Other programs add up points, and ignore the totals. */
function correctionAfter(events: readonly CrosswordEvent[], index: number): number {
  const [event, ...following] = events.slice(index, index + 3);
  const next = following.find(({ type }) => type !== "drew");
  const isCorrection = next?.type === "adjusted" && next.cause === "total";
  return isCorrection && event && "seat" in event && event.seat === next.seat ? next.points : 0;
}

class Writer {
  readonly #lines: string[] = [];
  readonly #state: CrosswordState;
  readonly #nicknames: readonly string[];
  readonly #firstMover: Seat;
  readonly #forfeits: readonly (Forfeit | undefined)[];

  constructor(
    state: CrosswordState,
    nicknames: readonly string[],
    firstMover: Seat,
    forfeits: readonly (Forfeit | undefined)[],
  ) {
    this.#state = state;
    this.#nicknames = nicknames;
    this.#firstMover = firstMover;
    this.#forfeits = forfeits;
  }

  /** Quackle gives the first move to the first player, whatever its nickname. */
  numberOf(seat: Seat): number {
    const seats = this.#nicknames.length;
    return 1 + ((seat - this.#firstMover + seats) % seats);
  }

  add(event: CrosswordEvent, correction: number): void {
    this.#describe(event, correction);
    evolve(this.#state, event);
  }

  /** The racks that are known come last, unless end lines have given them. */
  finish(): string[] {
    const { ending } = this.#state;
    if (!ending || leavesRacksUncounted(ending.reason)) this.#racks(this.#state.players);
    return this.#lines;
  }

  /** Sees the state as it was before the event. Draws and votes have no line: only their results show. */
  #describe(event: CrosswordEvent, correction: number): void {
    if (event.type === "ended") {
      if (event.reason === "stopped") this.#note(TAGS.stopped);
      if (!leavesRacksUncounted(event.reason)) this.#settle(event);
      return;
    }
    const { seat } = event;
    const { rack, score } = playerAt(this.#state, seat);
    const total = score + correction;
    switch (event.type) {
      case "played":
        this.#play(seat, event.play, correction);
        break;
      case "rejected":
        this.#play(seat, event.play, 0);
        this.#move(seat, this.#rackFor(event.play, rack), `-- -${event.play.score}`, total);
        this.#note(TAGS.refused);
        break;
      case "withdrawn": {
        const points = event.play.score - correction;
        const rackBefore = this.#rackFor(event.play, this.#state.challengeable?.rackBefore ?? "");
        this.#move(seat, rackBefore, `-- -${Math.max(0, points)}`, score - points);
        break;
      }
      case "upheld":
        this.#adjustment(seat, "(challenge)", event.bonus, correction);
        break;
      case "exchanged":
        if (event.tiles.includes(HIDDEN)) this.#scoreless(seat, event.tiles.length, total);
        else this.#move(seat, this.#sorted(rack), `-${this.#sorted(event.tiles)} +0`, total);
        break;
      case "passed":
      case "turnLost":
        this.#scoreless(seat, 0, total);
        if (event.type === "turnLost") this.#note(TAGS.lostTurn);
        break;
      case "resigned":
        this.#note(`${TAGS[this.#forfeits[seat] ?? "resigned"]} ${itemAt(this.#nicknames, seat)}`);
        break;
      case "adjusted":
        if (event.cause === "time") this.#adjustment(seat, "(time)", event.points, correction);
        break;
    }
  }

  #move(seat: Seat, rack: string, action: string, total: number): void {
    this.#lines.push(`>${itemAt(this.#nicknames, seat)}: ${rack} ${action} ${total}`);
  }

  #note(text: string): void {
    this.#lines.push(`#note ${text}`);
  }

  #play(seat: Seat, play: Play, correction: number): void {
    const { rack, score } = playerAt(this.#state, seat);
    const points = play.score + correction;
    this.#move(seat, this.#rackFor(play, rack), `${writePlay(play)} +${Math.max(0, points)}`, score + points);
  }

  /** Without a rack, Quackle would take the line for the end of the game. */
  #adjustment(seat: Seat, action: string, points: number, correction: number): void {
    const { rack, score } = playerAt(this.#state, seat);
    const signed = points < 0 ? points : `+${points}`;
    this.#move(seat, this.#sorted(rack) || UNKNOWN_RACK, `${action} ${signed}`, score + points + correction);
  }

  /**
   * A pass, or an exchange of unnamed tiles. Macondo needs that many real tiles on the rack and counts them in bytes,
   * so the commonest that this viewer has not seen stand in.
   */
  #scoreless(seat: Seat, exchanged: number, total: number): void {
    const known = this.#sorted(playerAt(this.#state, seat).rack);
    const unseen = bagTiles(this.#state);
    const commonness = (tile: string): number => (/[A-Z]/.test(tile) ? unseen.split(tile).length : 0);
    const commonestFirst = [...unseen].sort((one, other) => commonness(other) - commonness(one));
    const standIns = commonestFirst.slice(0, Math.max(0, (exchanged || 1) - known.length)).join("");
    this.#move(seat, standIns + known || HIDDEN, `-${exchanged || ""} +0`, total);
    if (standIns !== "") this.#note(`${TAGS.standIns} ${standIns} only take the place of unknown tiles.`);
  }

  #racks(holders: readonly { readonly rack: Tiles }[]): void {
    const lines = seatsPlaying(this.#state).flatMap((seat) => {
      const rack = this.#sorted(itemAt(holders, seat).rack);
      return rack === "" ? [] : [`#rack${this.numberOf(seat)} ${rack}`];
    });
    this.#lines.push(...lines.sort());
  }

  #settle(ending: Ending): void {
    const own = ownEndLines(this.#state, ending);
    const isPassedOut = isPassedOutInQuackle(this.#state, ending);
    if (this.#nicknames.length > 2 || isPassedOut) {
      if (isPassedOut) this.#racks(ending.tallies);
      this.#lines.push(...own.map((line) => `${line.isLoss ? HIDDEN_FROM_QUACKLE : ""}>${this.#endLine(line)}`));
      return;
    }
    this.#lines.push(`>${this.#endLine(singleEndLine(ending))}`);
    const isAsScored = ending.reason === "wentOut" && ending.tallies.every(({ lost }) => lost === 0);
    if (!isAsScored) this.#note(`${TAGS.ownScores} ${own.map((line) => this.#endLine(line)).join("; ")}`);
  }

  #endLine({ seat, tiles, points, isLoss }: EndLine): string {
    const rack = this.#sorted(tiles) || UNKNOWN_RACK;
    const action = isLoss ? `${rack} (${rack}) -${-points}` : ` (${rack}) +${points}`;
    return `${itemAt(this.#nicknames, seat)}: ${action} ${playerAt(this.#state, seat).score + points}`;
  }

  /** Of a hidden rack, the tiles that the play has shown. */
  #rackFor(play: Play, rack: Tiles): string {
    return this.#sorted(rack + without(rackTiles(play.placements), rack));
  }

  /** The known tiles, blanks first and then in alphabet order. */
  #sorted(tiles: Tiles): string {
    const order = BLANK + TILE_SETS[this.#state.settings.language].alphabet;
    return [...knownTiles(tiles)].sort((one, other) => order.indexOf(one) - order.indexOf(other)).join("");
  }
}
