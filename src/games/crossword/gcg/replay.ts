import * as v from "valibot";
import { itemAt, range } from "../../../lib/list.ts";
import { refuse } from "../../../lib/result.ts";
import type { Language, Seat } from "../../game.ts";
import { rank, reasonToEnd } from "../ending.ts";
import type { CrosswordEvent, Tally } from "../events.ts";
import { evolve } from "../evolve.ts";
import { rackTiles, scorePlay } from "../play.ts";
import { settingsSchema } from "../settings.ts";
import { bagSize, type CrosswordState, initialState, playerAt, seatsPlaying } from "../state.ts";
import { BLANK, HIDDEN, hidden, isLetter, knownTiles, RACK_SIZE, type Tiles, without } from "../tiles.ts";
import type { Move, WrittenPlay } from "./move.ts";
import { atLine, type GcgRefused } from "./refusals.ts";
import type { Entry, Transcript } from "./transcript.ts";
import { placementsOf } from "./word.ts";

export interface Mismatch {
  readonly line: number;
  readonly recorded: number;
  readonly computed: number;
}

type MoveEntry = Extract<Entry, Move>;
type Objection = GcgRefused | undefined;

/** Turns a transcript into the events of an ordinary game, scoring each play with one language's tiles. */
export class Replay {
  readonly state: CrosswordState;
  readonly events: CrosswordEvent[] = [];
  /** Plays whose recorded score is not what the board gives. */
  readonly mismatches: Mismatch[] = [];
  /** Running totals that do not follow from the line before. */
  readonly wrongTotals: Mismatch[] = [];
  plays = 0;

  /** By seat. The end lines come one by one, but make a single event. */
  private readonly settlements: { lost: number; gained: number }[];
  private sawEndLine = false;
  /** Whose play a challenge bonus would be for. A play may earn several, one for each word challenged. */
  private justPlayed: Seat | undefined;

  constructor(language: Language, seats: number) {
    // A record's plays stand until it withdraws them, which is how the challenge rule works.
    this.state = initialState(v.parse(settingsSchema, { language, judging: "challenge" }), seats);
    this.settlements = range(seats).map(() => ({ lost: 0, gained: 0 }));
    for (const seat of range(seats)) this.refill(seat);
  }

  run({ entries, lastRacks }: Transcript): Objection {
    for (const entry of entries) {
      const objection = entry.kind === "resignation" ? this.resign(entry.seat) : this.move(entry);
      if (objection) return atLine(entry.line, objection.refusal.code, objection.refusal.params);
    }
    for (const { line, seat, tiles } of lastRacks.values()) {
      const objection = this.noteLastRack(seat === "toMove" ? this.state.toMove : seat, tiles);
      if (objection) return atLine(line, objection.refusal.code, objection.refusal.params);
    }
    if (this.isOver()) this.end();
    return undefined;
  }

  private record(event: CrosswordEvent): void {
    evolve(this.state, event);
    this.events.push(event);
  }

  private isOver(): boolean {
    return this.sawEndLine || seatsPlaying(this.state).length === 1;
  }

  private total(seat: Seat): number {
    const { lost, gained } = itemAt(this.settlements, seat);
    return playerAt(this.state, seat).score - lost + gained;
  }

  /** The file's own totals are the ones that count, so the game is corrected to them. */
  private move(entry: MoveEntry): Objection {
    const { line, seat, points, total } = entry;
    const stated = this.total(seat) + points;
    const objection = this.apply(entry);
    if (objection) return objection;
    const correction = total - this.total(seat);
    if (correction === 0) return undefined;
    if (total !== stated) this.wrongTotals.push({ line, recorded: total, computed: stated });
    this.record({ type: "adjusted", seat, points: correction, cause: "total" });
    return undefined;
  }

  private apply(entry: MoveEntry): Objection {
    const { seat, points } = entry;
    switch (entry.kind) {
      case "play":
        return this.play(entry);
      case "exchange":
        return this.exchange(entry, entry.tiles);
      case "pass":
      case "lostTurn":
        return this.pass(entry);
      case "withdrawal":
        return this.withdraw(seat);
      case "challengeBonus":
        if (this.justPlayed !== seat) return refuse("bonusWithoutPlay");
        this.record({ type: "upheld", seat, challenger: null, bonus: points, costsTurn: false });
        return undefined;
      case "timePenalty":
        this.record({ type: "adjusted", seat, points, cause: "time" });
        return undefined;
      case "rackBonus":
        return this.gainRacks(seat, entry.tiles, points);
      case "rackPenalty":
        this.sawEndLine = true;
        itemAt(this.settlements, seat).lost -= points;
        return this.noteRack(seat, entry.tiles, false);
    }
  }

  private play(entry: MoveEntry & WrittenPlay): Objection {
    const { line, seat, points } = entry;
    if (reasonToEnd(this.state) === "wentOut") return refuse("moveAfterEnd");
    const placements = placementsOf(entry, this.state.board);
    if (!placements.ok) return placements;
    const scored = scorePlay(this.state.settings.language, this.state.board, placements.value);
    if (!scored.ok) return scored;
    const play = scored.value;
    const objection = this.startTurn(entry, rackTiles(play.placements));
    if (objection) return objection;

    this.plays++;
    if (play.score !== points) this.mismatches.push({ line, recorded: points, computed: play.score });
    this.record({ type: "played", seat, play });
    this.refill(seat);
    this.justPlayed = seat;
    return undefined;
  }

  private exchange(entry: MoveEntry, tiles: Tiles): Objection {
    if (tiles.length > RACK_SIZE) return refuse("rackTooLong");
    const objection = this.startTurn(entry, knownTiles(tiles));
    if (objection) return objection;
    this.record({ type: "exchanged", seat: entry.seat, tiles });
    this.refill(entry.seat);
    this.justPlayed = undefined;
    return undefined;
  }

  /** It may follow a play that went out: that is how a record shows a last, wrong challenge. */
  private pass(entry: MoveEntry): Objection {
    const objection = this.startTurn(entry, "");
    if (objection) return objection;
    this.record({ type: entry.kind === "pass" ? "passed" : "turnLost", seat: entry.seat });
    if (entry.kind === "pass") this.justPlayed = undefined;
    return undefined;
  }

  private withdraw(seat: Seat): Objection {
    const { challengeable } = this.state;
    if (this.isOver() || challengeable?.seat !== seat) return refuse("nothingToWithdraw");
    this.record({ type: "withdrawn", seat, play: challengeable.play, challenger: null, unknown: [] });
    this.justPlayed = undefined;
    return undefined;
  }

  private resign(seat: Seat): Objection {
    if (this.isOver() || this.state.resigned.includes(seat)) return refuse("moveAfterEnd");
    this.record({ type: "resigned", seat });
    return undefined;
  }

  private gainRacks(seat: Seat, tiles: Tiles, points: number): Objection {
    this.sawEndLine = true;
    itemAt(this.settlements, seat).gained += points;
    const others = seatsPlaying(this.state).filter((other) => other !== seat);
    return others.length === 1 ? this.noteRack(itemAt(others, 0), tiles, false) : undefined;
  }

  /** A partial rack is completed with the tiles that the move uses. */
  private startTurn({ seat, rack }: MoveEntry, used: Tiles): Objection {
    if (this.isOver() || this.state.resigned.includes(seat)) return refuse("moveAfterEnd");
    const unlisted = without(used, rack);
    const overflows = rack.length + unlisted.length > RACK_SIZE;
    if (overflows && rack !== "" && unlisted !== "") return refuse("notOnRack", { tiles: unlisted });
    return this.noteRack(seat, rack + unlisted, true);
  }

  private noteLastRack(seat: Seat, tiles: Tiles): Objection {
    if (!this.state.players[seat]) return refuse("badPlayer");
    // The end lines have already said what was left.
    return this.sawEndLine || this.state.resigned.includes(seat) ? undefined : this.noteRack(seat, tiles, false);
  }

  private noteRack(seat: Seat, known: Tiles, toMove: boolean): Objection {
    const letter = [...known].find((tile) => tile !== BLANK && !isLetter(this.state.settings.language, tile));
    if (letter) return refuse("unknownLetter", { letter });
    if (known.length > RACK_SIZE) return refuse("rackTooLong");
    const tiles = known.padEnd(playerAt(this.state, seat).rack.length, HIDDEN);
    this.record({ type: "rackNoted", seat, tiles, toMove });
    return undefined;
  }

  /** A record never says what was drawn, only how the rack looked at the next move. */
  private refill(seat: Seat): void {
    const count = Math.min(RACK_SIZE - playerAt(this.state, seat).rack.length, bagSize(this.state));
    if (count > 0) this.record({ type: "drew", seat, tiles: hidden(count) });
  }

  private end(): void {
    const tallies = this.state.players.map(
      ({ rack }, seat): Tally => ({ rack, ...itemAt(this.settlements, seat), score: this.total(seat) }),
    );
    const reason = reasonToEnd(this.state) ?? (tallies.some(({ gained }) => gained > 0) ? "wentOut" : "scoreless");
    this.record({ type: "ended", reason, places: rank(tallies, this.state.resigned), tallies });
  }
}
