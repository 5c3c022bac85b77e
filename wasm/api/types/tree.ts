import type { Bins } from "./histogram.ts";

export interface Island {
  /** The same in every stage of the tree. The root's is 0. */
  id: number;
  /** -1 for the root. */
  parent: number;
  /** The water level at which it appears, in log2(1 + rows per bin). */
  level: number;
  /** The height of its highest bin. */
  peak: number;
  rows: number;
  /** It stands out from a slope, and was not parted from it by the water. */
  isShoulder: boolean;
  /** What Prune weighed: `seen` rows against `expected`, and the log-likelihood ratio. */
  seen: number;
  expected: number;
  evidence: number;
  bins: Bins;
  /** The bins that Expand added. */
  ring: Bins;
}

/** Islands by rising id. A parent comes before its children, so the root is first. */
export type IslandTree = Island[];

/** The tree after each stage. */
export interface TreeStages {
  /** Per bin, log2(1 + rows), with rows corrected for the bin's width. */
  heights: Float64Array;
  /** The bins that the opening took off the lowest level. */
  eroded: Bins;
  raw: IslandTree;
  contracted: IslandTree;
  /** With the shoulders grafted on. */
  pruned: IslandTree;
  expanded: IslandTree;
}
