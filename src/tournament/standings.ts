import { sum } from "../lib/list.ts";
import type { Player } from "./pairing/contender.ts";
import { pointsOf, spreadOf } from "./result.ts";
import { type Setup, usesSpread } from "./setup.ts";
import { gamesOf, hasVoidedByes, opponentIn, sideOf, type Tournament } from "./tournament.ts";

/**
 * `opponentPoints` adds up the points of everyone met, and `beatenPoints` of those beaten, with half for a draw.
 * `headToHead` is the points from games among the tied, if all of them have met.
 */
const TIE_BREAKS = ["spread", "opponentPoints", "headToHead", "beatenPoints"] as const;
export type TieBreak = (typeof TIE_BREAKS)[number];

export interface Standing {
  readonly player: Player;
  /** Shared by those whom nothing parts. */
  readonly place: number;
  readonly points: number;
  /** Byes and forfeits are among these. */
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly spread: number;
  readonly opponentPoints: number;
  readonly beatenPoints: number;
  /** The last tie-break that it took to place this player, if anyone else has the same points. */
  readonly tieBreak: TieBreak | "shared" | undefined;
}

interface Encounter {
  readonly opponent: Player | undefined;
  readonly points: number;
  readonly spread: number;
}

type Totals = Omit<Standing, "place" | "tieBreak"> & { readonly encounters: readonly Encounter[] };

interface Tier {
  readonly tied: readonly Totals[];
  readonly tieBreak: TieBreak | undefined;
}

/** In the order in which they are tried. */
export function tieBreaksOf(setup: Setup): TieBreak[] {
  return usesSpread(setup) ? ["spread", "headToHead"] : ["opponentPoints", "headToHead", "beatenPoints"];
}

/** The best first. Those who share a place are in the order of entry. */
export function standingsOf(tournament: Tournament): Standing[] {
  const levels = partBy(totalsOf(tournament), ({ points }) => points);
  let tiers = levels.map((tied): Tier => ({ tied, tieBreak: undefined }));
  for (const tieBreak of tieBreaksOf(tournament.setup)) tiers = tiers.flatMap((tier) => breakTie(tier, tieBreak));

  const standings: Standing[] = [];
  for (const { tied, tieBreak } of tiers) {
    const place = standings.length + 1;
    for (const { encounters: _, ...totals } of tied) {
      standings.push({ ...totals, place, tieBreak: tied.length > 1 ? "shared" : tieBreak });
    }
  }
  return standings;
}

function encountersOf(tournament: Tournament, player: Player): Encounter[] {
  return gamesOf(tournament, player).flatMap((game) => {
    const { result } = game;
    const opponent = opponentIn(game, player);
    if (!result || (opponent === undefined && hasVoidedByes(tournament))) return [];
    const side = sideOf(game, player);
    return [{ opponent, points: pointsOf(result, side), spread: spreadOf(result, side, tournament.setup) }];
  });
}

function totalsOf(tournament: Tournament): Totals[] {
  const records = tournament.field.map((player) => {
    const encounters = encountersOf(tournament, player);
    return { player, encounters, points: sum(encounters.map(({ points }) => points)) };
  });
  const pointsByPlayer = new Map<Player | undefined, number>(records.map(({ player, points }) => [player, points]));
  const pointsOfOpponent = ({ opponent }: Encounter): number => pointsByPlayer.get(opponent) ?? 0;

  return records.map((record) => {
    const { encounters } = record;
    const gamesWorth = (worth: number): number => encounters.filter(({ points }) => points === worth).length;
    return {
      ...record,
      wins: gamesWorth(1),
      draws: gamesWorth(0.5),
      losses: gamesWorth(0),
      spread: sum(encounters.map(({ spread }) => spread)),
      opponentPoints: sum(encounters.map(pointsOfOpponent)),
      beatenPoints: sum(encounters.map((encounter) => encounter.points * pointsOfOpponent(encounter))),
    };
  });
}

function breakTie(tier: Tier, tieBreak: TieBreak): Tier[] {
  const parts = tieBreak === "headToHead" ? partByGamesAmong(tier.tied) : partBy(tier.tied, (each) => each[tieBreak]);
  return parts.length > 1 ? parts.map((tied) => ({ tied, tieBreak })) : [tier];
}

function partByGamesAmong(tied: readonly Totals[]): (readonly Totals[])[] {
  const rivals = new Set<Player | undefined>(tied.map(({ player }) => player));
  const amongRivals = ({ encounters }: Totals): Encounter[] =>
    encounters.filter(({ opponent }) => rivals.has(opponent));
  const hasMetAll = (totals: Totals): boolean =>
    new Set(amongRivals(totals).map(({ opponent }) => opponent)).size === tied.length - 1;
  return tied.every(hasMetAll)
    ? partBy(tied, (totals) => sum(amongRivals(totals).map(({ points }) => points)))
    : [tied];
}

/** Those with the highest figure first. */
function partBy(all: readonly Totals[], figureOf: (totals: Totals) => number): Totals[][] {
  const parts = new Map<number, Totals[]>();
  for (const totals of all) {
    const figure = figureOf(totals);
    const part = parts.get(figure) ?? [];
    part.push(totals);
    parts.set(figure, part);
  }
  return [...parts].sort(([one], [other]) => other - one).map(([, part]) => part);
}
