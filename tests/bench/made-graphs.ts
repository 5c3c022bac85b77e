import { randomLcg } from "d3";

/**
 * Lines of `source target` with heavy-tailed degrees and scattered ids, ten edges a node. With a
 * `skew` of 12, one node is at a third of the ends.
 */
export function* madeEdges(edges: number, prefix = "", skew = 3): Generator<string> {
  const random = randomLcg(0.5);
  const nodes = Math.ceil(edges / 10);
  const node = (): string => `${prefix}${(Math.floor(nodes * random() ** skew) * 7919) % nodes}`;
  for (let left = edges; left > 0; left -= 100_000) {
    yield Array.from({ length: Math.min(left, 100_000) }, () => `${node()} ${node()}\n`).join("");
  }
}
