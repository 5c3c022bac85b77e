import { greatest } from "d3";
import type { Island, IslandTree, Result } from "../../wasm/api/index.ts";
import type { BinList } from "../charts/projection.ts";
import { formatValue, plural, rowsAtLevel } from "../format.ts";

// Ways to look things up in the engine's trace.

export const islandIn = (tree: IslandTree, id: number | undefined): Island | undefined =>
  tree.find((island) => island.id === id);

export const childrenOf = (tree: IslandTree, id: number): Island[] =>
  tree.filter(({ parent }) => parent === id);

export function leavesOf(tree: IslandTree): Island[] {
  const parents = new Set(tree.map(({ parent }) => parent));
  return tree.filter(({ id }) => !parents.has(id));
}

/** The islands of `tree` that `later` no longer has. */
export function removed(tree: IslandTree, later: IslandTree): Island[] {
  const kept = new Set(later.map(({ id }) => id));
  return tree.filter(({ id }) => !kept.has(id));
}

/** The pruned tree before shoulders were grafted on: their ids follow those of the raw tree. */
export const beforeShoulders = ({ tree }: Result): IslandTree =>
  tree.pruned.filter(({ id }) => id <= (tree.raw.at(-1)?.id ?? 0));

export const withRing = ({ bins, ring }: Island): number[] => [...bins, ...ring];

export const highestBin = ({ tree }: Result, bins: BinList = [...tree.heights.keys()]): number =>
  greatest(bins, (bin) => tree.heights[bin] ?? 0) ?? 0;

export const levelAfter = (rise: number, step: number): number => 1 + rise * step;

/** The islands that stand at one level of the flood. */
export const islandsAt = (raw: IslandTree, level: number): Island[] =>
  raw.filter((island) => island.id > 0 && Math.abs(island.level - level) < 1e-6);

/** The root is left out, as it is no island. */
export const countIslands = (tree: IslandTree): string => plural(tree.length - 1, "island");

export const perBin = (level: number): string => {
  const rows = formatValue(rowsAtLevel(level), 2);
  return `${rows} ${rows === "1" ? "row" : "rows"} per bin`;
};
