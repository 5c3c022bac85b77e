import type { ColumnRef } from "../input/types.ts";

// See core/explain/explanation.hpp and truth.hpp. All of it is plain data that can be cloned.

export interface ExplainOptions {
  /** The columns to search for traits. If left out, the id and as many others as fit in memory. */
  columns?: readonly ColumnRef[] | undefined;
  /** Whether to analyse again with coarser and finer bins. True if left out. */
  stability?: boolean | undefined;
}

/** What a cluster's rows have in common in a column that is no feature. */
export interface Trait {
  column: string;
  kind: "higher" | "lower" | "band" | "missing" | "value" | "prefix" | "suffix";
  /** The numbers that `higher`, `lower` and `band` span, and the main cluster's median. */
  low: number;
  high: number;
  usual: number;
  /** The `value`, `prefix` or `suffix`. */
  text: string;
  /** The shares of the cluster's rows and of the main cluster's that have the trait. */
  share: number;
  usualShare: number;
  /** The log-likelihood ratio against equal shares. */
  evidence: number;
}

/** A cluster's counterpart with other bins: the F1 of their rows, and whether it reaches 0.5. */
export interface Rerun {
  overlap: number;
  survives: boolean;
}

export interface FeatureRange {
  feature: string;
  low: number;
  median: number;
  high: number;
  /** In a file of counts: that end is the edge of an outer bin, so rows may lie beyond it. */
  isOpenBelow: boolean;
  isOpenAbove: boolean;
}

export interface Explanation {
  cluster: number;
  rows: number;
  expectedRows: number;
  /** Per feature, in its own units. */
  ranges: FeatureRange[];
  /** Its median against that of the ordinary rows that are like it on the other features. */
  contrast: { feature: string; median: number; usual: number } | undefined;
  traits: Trait[];
  /** Undefined where the bins cannot change. */
  coarser: Rerun | undefined;
  finer: Rerun | undefined;
  /** In plain words: its size, and then all the rest. */
  summary: string;
  reasons: string[];
}

export interface Explanations {
  /** By cluster id. */
  clusters: Explanation[];
  /** The columns of a very large table that were not searched for traits. */
  unsearched: string[];
}

export interface TruthOptions {
  /** The column of known labels. */
  column: ColumnRef;
  /** The values that mark an unusual row; guessed if left out. */
  positive?: readonly string[] | undefined;
}

/** Known labels, counted on a report's histogram. */
export interface Truth {
  column: string;
  /** The commonest first. An empty cell is "". */
  values: { value: string; rows: number; isPositive: boolean }[];
  /** Per bin, the rows known to be unusual, and those known to be ordinary. */
  positives: Float64Array;
  negatives: Float64Array;
}

/** How well a set of rows matches the positives. `rows` counts those with a known label. */
export interface Match {
  rows: number;
  positives: number;
  precision: number;
  recall: number;
  f1: number;
}

export interface TruthScore {
  positives: number;
  /** The share of positives, which is the average precision of a random ranking. */
  baseRate: number;
  /** By cluster id. */
  clusters: Match[];
  /** All clusters but the main one; and these with the outliers. */
  clustered: Match;
  flagged: Match;
  /** Of the ranking of rows by their score. */
  averagePrecision: number;
}
