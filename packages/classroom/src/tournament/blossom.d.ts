declare module 'edmonds-blossom-fixed' {
  /** Each vertex's partner in the heaviest matching, or -1. Edges are [vertex, vertex, weight]. */
  export default function blossom(edges: [number, number, number][], maxCardinality: boolean): number[];
}
