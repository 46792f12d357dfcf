declare module "edmonds-blossom-fixed" {
  /** Gives each vertex's partner in a matching of the greatest weight, or -1. It ends at the last vertex with an edge. */
  export default function blossom(
    edges: readonly (readonly [one: number, other: number, weight: number])[],
    maxCardinality: boolean,
  ): number[];
}
