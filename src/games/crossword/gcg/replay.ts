import * as v from "valibot";
import { itemAt, range } from "../../../lib/list.ts";
import { refuse } from "../../../lib/result.ts";
import type { Language, Seat } from "../../game.ts";
import { finalScoring } from "../ending.ts";
import type { CrosswordEvent } from "../events.ts";
import { evolve } from "../evolve.ts";
import { rackTiles } from "../play.ts";
import { settingsSchema } from "../settings.ts";
import { bagSize, type CrosswordState, initialState, playerAt, seatsPlaying } from "../state.ts";
import { HIDDEN, hidden, knownTiles, RACK_SIZE, rackValue, type Tiles, without } from "../tiles.ts";
import type { Move, WrittenPlay } from "./move.ts";
import { lackWarning, rackWarning } from "./racks.ts";
import { atLine, type GcgRefused } from "./refusals.ts";
import type { Entry, Seating } from "./seating.ts";
import { Settlement } from "./settlement.ts";
import { type GcgWarning, warningAt } from "./warnings.ts";
import { playOn } from "./word.ts";

type MoveEntry = Extract<Entry, Move>;
type Objection = GcgRefused | undefined;

/** Turns a record's entries into the events of an ordinary game, scoring each play with one language's tiles. */
export class Replay {
  readonly state: CrosswordState;
  readonly events: CrosswordEvent[] = [];
  readonly warnings: GcgWarning[] = [];
  plays = 0;

  readonly #seating: Seating;
  readonly #settlement: Settlement;
  /** By seat: what a `#rack` line has said since the seat's last turn. */
  readonly #announced = new Map<Seat, Tiles>();
  /** The seats whose last turn was a play, and so may earn a bonus for each word challenged. */
  readonly #havePlayed = new Set<Seat>();
  readonly #totalsBeforeTurn = new Map<Seat, number>();

  constructor(language: Language, seating: Seating) {
    const seats = seating.players.length;
    // A record's plays stand until it withdraws them, which is how the challenge rule works.
    this.state = initialState(v.parse(settingsSchema, { language, judging: "challenge" }), seats);
    this.#seating = seating;
    this.#settlement = new Settlement(this.state);
    for (const seat of range(seats)) this.#refill(seat);
  }

  run(): Objection {
    const { entries, players, isStopped } = this.#seating;
    for (const entry of entries) {
      let objection: Objection;
      if (entry.kind === "rack") this.#announce(entry.seat, entry.tiles, entry.line);
      else objection = entry.kind === "resignation" ? this.#resign(entry.seat) : this.#move(entry);
      if (objection) return atLine(entry.line, objection.refusal.code, objection.refusal.params);
    }
    if (this.#isOver()) {
      this.warnings.push(...this.#settlement.deductUnwrittenRacks(players.map(({ fullName }) => fullName)));
      this.#record({ type: "ended", ...this.#settlement.ending() });
    } else if (isStopped) {
      this.#record({ type: "ended", ...finalScoring(this.state, "stopped") });
    }
    return undefined;
  }

  #record(event: CrosswordEvent): void {
    evolve(this.state, event);
    this.events.push(event);
  }

  #isOver(): boolean {
    return this.#settlement.line !== undefined || seatsPlaying(this.state).length === 1;
  }

  #isOut(seat: Seat): boolean {
    return this.#isOver() || this.state.resigned.includes(seat);
  }

  /** The lines of one seat that come after this one. */
  #laterMoves(seat: Seat, line: number): MoveEntry[] {
    const later = this.#seating.entries.filter((entry) => entry.seat === seat && entry.line > line);
    return later.filter((entry) => "total" in entry);
  }

  /** The file's own points and totals are the ones that count, so the game is corrected to them. */
  #move(entry: MoveEntry): Objection {
    const { line, seat } = entry;
    if (entry.kind === "play" && this.#isIllegalButWithdrawn(entry)) return this.#loseTurn(entry);
    if (this.#isEarlyEndLine(entry)) {
      this.warnings.push(warningAt(line, "lineSkipped"));
      return undefined;
    }
    const before = this.#settlement.total(seat);
    const objection = this.#apply(entry);
    if (objection) return objection;
    const after = this.#settlement.total(seat);
    const computed = this.#totalAfter(entry, before, after);
    const total = entry.total ?? computed;
    if (total === after) return undefined;
    if (total !== computed) this.warnings.push(warningAt(line, "wrongTotal", { recorded: total, computed }));
    this.#record({ type: "adjusted", seat, points: total - after, cause: "total" });
    return undefined;
  }

  /** A last play may be challenged off after its end line has been written, and the game then goes on. */
  #isEarlyEndLine({ kind, line }: MoveEntry): boolean {
    const isEndLine = kind === "rackBonus" || kind === "rackPenalty";
    return isEndLine && this.#seating.entries.some((entry) => entry.kind === "play" && entry.line > line);
  }

  /** What the running total should be, going by the file's own points wherever it gives them. */
  #totalAfter({ kind, seat, points }: MoveEntry, before: number, after: number): number {
    if (kind === "withdrawal") return this.#totalsBeforeTurn.get(seat) ?? after;
    return points === undefined ? after : before + points;
  }

  #apply(entry: MoveEntry): Objection {
    const { line, seat, points } = entry;
    switch (entry.kind) {
      case "play":
        return this.#play(entry);
      case "exchange":
        return this.#exchange(entry, entry.tiles);
      case "pass":
      case "lostTurn":
        return this.#pass(entry);
      case "withdrawal":
        return this.#withdraw(entry);
      case "challengeBonus":
        // A loss is the challenger's penalty, and counts as a correction.
        if (points !== undefined && points < 0) return undefined;
        if (!this.#havePlayed.has(seat)) return refuse("bonusWithoutPlay");
        this.#record({ type: "upheld", seat, challenger: null, bonus: points ?? 0, costsTurn: false });
        return undefined;
      case "timePenalty":
        this.#record({ type: "adjusted", seat, points: points ?? 0, cause: "time" });
        return undefined;
      case "rackBonus": {
        const others = seatsPlaying(this.state).filter((other) => other !== seat);
        this.#settlement.add(seat, points ?? 2 * rackValue(this.state.settings.language, entry.tiles), line);
        // Quackle writes the loss of a rack of blanks as a gain of nothing.
        const isOwnRack = points === 0 && entry.rack !== "" && entry.rack === entry.tiles;
        if (others.length === 1 && !isOwnRack) this.#noteLastRack(itemAt(others, 0), entry.tiles, line);
        return undefined;
      }
      case "rackPenalty":
        this.#settlement.add(seat, points ?? -rackValue(this.state.settings.language, entry.tiles), line);
        this.#noteLastRack(seat, entry.tiles, line);
        return undefined;
    }
  }

  #play(entry: MoveEntry & WrittenPlay): Objection {
    const { line, seat, points } = entry;
    const objection = this.#isOut(seat) ? refuse("moveAfterEnd") : this.#checkNobodyWentOut(entry);
    if (objection) return objection;
    const scored = playOn(this.state.board, entry, this.state.settings.language);
    if (!scored.ok) return scored;
    const play = scored.value;

    this.#startTurn(entry, rackTiles(play.placements));
    this.plays++;
    if (entry.isRefused) {
      this.#record({ type: "rejected", seat, play });
      return undefined;
    }
    if (points !== undefined && points !== play.score) {
      this.warnings.push(warningAt(line, "wrongScore", { recorded: points, computed: play.score }));
    }
    this.#record({ type: "played", seat, play });
    this.#refill(seat);
    this.#havePlayed.add(seat);
    return undefined;
  }

  /** At a real board a player may draw too few or too many, so an empty rack is final only if the file agrees. */
  #checkNobodyWentOut({ line }: MoveEntry): Objection {
    const seat = seatsPlaying(this.state).find((other) => playerAt(this.state, other).rack === "");
    if (seat === undefined) return undefined;
    const later = this.#laterMoves(seat, line - 1).map(({ kind }) => kind);
    if (later.includes("rackBonus") && !later.includes("play")) return refuse("moveAfterEnd");
    const warning = warningAt(line, "playAfterLastTile");
    if (!this.warnings.some(({ code }) => code === warning.code)) this.warnings.push(warning);
    return undefined;
  }

  /** A play that was challenged off leaves the board sound, wherever it lay. */
  #isIllegalButWithdrawn(entry: MoveEntry & WrittenPlay): boolean {
    if (this.#isOut(entry.seat) || this.#laterMoves(entry.seat, entry.line)[0]?.kind !== "withdrawal") return false;
    const scored = playOn(this.state.board, entry, this.state.settings.language);
    return !scored.ok && scored.refusal.code !== "unknownLetter";
  }

  #loseTurn(entry: MoveEntry): undefined {
    this.warnings.push(warningAt(entry.line, "illegalPlayWithdrawn"));
    this.plays++;
    this.#startTurn(entry, "");
    this.#record({ type: "passed", seat: entry.seat });
    this.#havePlayed.add(entry.seat);
    return undefined;
  }

  #exchange(entry: MoveEntry, written: Tiles): Objection {
    const { line, seat } = entry;
    if (this.#isOut(seat)) return refuse("moveAfterEnd");
    const tiles = this.#isSound(written, line) ? written : hidden(Math.min(written.length, RACK_SIZE));
    this.#startTurn(entry, knownTiles(tiles));
    this.#record({ type: "exchanged", seat, tiles });
    this.#refill(seat);
    return undefined;
  }

  /** It may follow a play that went out: that is how a record shows a last, wrong challenge. */
  #pass(entry: MoveEntry): Objection {
    const { kind, line, seat } = entry;
    if (this.#isOut(seat)) {
      this.warnings.push(warningAt(line, "lineSkipped"));
      return undefined;
    }
    const hadPlayed = this.#havePlayed.has(seat);
    this.#startTurn(entry, "");
    this.#record({ type: kind === "pass" ? "passed" : "turnLost", seat });
    if (kind === "lostTurn" && hadPlayed) this.#havePlayed.add(seat);
    return undefined;
  }

  /** Quackle also lets a pass be marked as challenged off, and a withdrawal may be written twice. */
  #withdraw({ seat, points }: MoveEntry): Objection {
    const { challengeable } = this.state;
    if (!this.#isOver() && challengeable?.seat === seat) {
      this.#record({ type: "withdrawn", seat, play: challengeable.play, challenger: null, unknown: [] });
      return undefined;
    }
    const lastTurn = this.events.findLast((event) => "seat" in event && event.seat === seat && isTurn(event));
    const isOffBoard = lastTurn !== undefined && lastTurn.type !== "played";
    return isOffBoard && (points === 0 || this.#havePlayed.has(seat)) ? undefined : refuse("nothingToWithdraw");
  }

  #resign(seat: Seat): Objection {
    if (this.#isOut(seat)) return refuse("moveAfterEnd");
    this.#record({ type: "resigned", seat });
    return undefined;
  }

  /** A partial rack is completed with the tiles that the move uses. One that cannot be right counts as unknown. */
  #startTurn({ line, seat, rack: written }: MoveEntry, used: Tiles): void {
    const announced = this.#announced.get(seat) ?? "";
    const agrees = without(written, announced) === "" && without(used, announced) === "";
    const rack = agrees ? announced : written;
    const warning =
      rackWarning(rack, this.state.settings.language, line) ??
      lackWarning(rack, used, playerAt(this.state, seat).rack.length, line);
    if (warning) this.warnings.push(warning);
    this.#noteRack(seat, warning ? used : rack + without(used, rack), true);
    this.#announced.delete(seat);
    this.#havePlayed.delete(seat);
    this.#totalsBeforeTurn.set(seat, this.#settlement.total(seat));
  }

  #announce(named: Seat | "toMove", tiles: Tiles, line: number): void {
    const seat = named === "toMove" ? this.state.toMove : named;
    if (this.#isOut(seat) || !this.#isSound(tiles, line)) return;
    this.#announced.set(seat, tiles);
    this.#noteRack(seat, tiles, false);
  }

  #noteLastRack(seat: Seat, tiles: Tiles, line: number): void {
    if (tiles !== "" && this.#isSound(tiles, line)) this.#noteRack(seat, tiles, false);
  }

  #isSound(tiles: Tiles, line: number): boolean {
    const warning = rackWarning(tiles, this.state.settings.language, line);
    if (warning) this.warnings.push(warning);
    return !warning;
  }

  #noteRack(seat: Seat, known: Tiles, toMove: boolean): void {
    const tiles = known.padEnd(playerAt(this.state, seat).rack.length, HIDDEN);
    this.#record({ type: "rackNoted", seat, tiles, toMove });
  }

  /** A record never says what was drawn, only how the rack looked at the next move. */
  #refill(seat: Seat): void {
    const count = Math.min(RACK_SIZE - playerAt(this.state, seat).rack.length, bagSize(this.state));
    if (count > 0) this.#record({ type: "drew", seat, tiles: hidden(count) });
  }
}

function isTurn({ type }: CrosswordEvent): boolean {
  return ["played", "withdrawn", "rejected", "exchanged", "passed"].includes(type);
}
