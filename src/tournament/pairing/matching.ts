import blossom from "edmonds-blossom-fixed";
import { itemAt } from "../../lib/list.ts";

/** Two indices, the lower first. */
export type Match = readonly [number, number];

/** Whole numbers from 0 up, the most important first. Nothing if the two may not meet. */
type CostsOf = (lower: number, higher: number) => readonly number[] | undefined;

/**
 * Pairs as many of `count` items as can be paired. Among such pairings it gives one with the least total of the first
 * cost, among those the least total of the second, and so on. The pairs come in the order of their lower index.
 */
export function cheapestMatching(count: number, costsOf: CostsOf): Match[] {
  const candidates: { match: Match; costs: readonly number[] }[] = [];
  const greatest: number[] = [];
  for (let lower = 0; lower < count; lower++) {
    for (let higher = lower + 1; higher < count; higher++) {
      const costs = costsOf(lower, higher);
      if (!costs) continue;
      candidates.push({ match: [lower, higher], costs });
      for (const [rank, cost] of costs.entries()) greatest[rank] = Math.max(greatest[rank] ?? 0, cost);
    }
  }

  // One unit of a cost outweighs all that the lesser costs of a whole pairing can add up to.
  const pairs = Math.floor(count / 2);
  const combine = (costs: readonly number[]): number =>
    costs.reduce((total, cost, rank) => total * (itemAt(greatest, rank) * pairs + 1) + cost, 0);
  const ceiling = combine(greatest) + 1;
  const partners = blossom(
    candidates.map(({ match, costs }) => [...match, ceiling - combine(costs)]),
    true,
  );
  return partners.flatMap((partner, index): Match[] => (partner > index ? [[index, partner]] : []));
}
