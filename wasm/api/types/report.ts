import type { Axis, Histogram, Range, Scale } from "./histogram.ts";
import type { Result } from "./result.ts";
import type { Preset, Settings } from "./settings.ts";

/** A column's header, or its 1-based number. */
export type ColumnRef = string | number;

export interface MethodOptions {
  /** "default" if left out. */
  preset?: Preset | undefined;
  /** Values that replace the preset's. */
  settings?: Partial<Settings> | undefined;
}

export interface AnalyseOptions extends MethodOptions {
  /** One to five numeric columns. If left out, the most telling ones are chosen. */
  features?: readonly ColumnRef[] | undefined;
  /** The column that names each row. If left out, a row's id is its 1-based number. */
  id?: ColumnRef | undefined;
  /** The column whose mean weights a cluster's suspiciousness. */
  weight?: ColumnRef | undefined;
  /** The column that says how many rows each row stands for. */
  count?: ColumnRef | undefined;
  /** Per feature; chosen from its values where left out. */
  scales?: readonly (Scale | undefined)[] | undefined;
  /** Per feature; rows outside are skipped, so that the bins spread over this range alone. */
  ranges?: readonly (Range | undefined)[] | undefined;
  /** Count the rows on these axes, such as those of an earlier report, and choose none. */
  axes?: readonly Axis[] | undefined;
}

/** All that follows from a histogram and the settings. Plain data that can be cloned. */
export interface HistogramReport {
  settings: Settings;
  histogram: Histogram;
  result: Result;
  /** SHA-256, in hex, of the histogram, each bin's label and the ranking of the clusters. */
  digest: string;
}

export type SkipReason = "missing" | "not-positive" | "out-of-range";

/** The rows of the table that are in no bin, for one reason. */
export interface SkippedRows {
  reason: SkipReason;
  /** Completes "25 rows skipped: …". */
  description: string;
  rows: number;
  /** The lines of the file on which the first few stand. */
  firstLines: number[];
}

/** The outcome of analysing a table. Plain data that can be cloned. */
export interface Report extends HistogramReport {
  /** Column names, one for each axis of the histogram. */
  features: string[];
  id: string | undefined;
  weight: string | undefined;
  count: string | undefined;
  /** Per feature, as asked for. */
  ranges: (Range | undefined)[];
  preset: Preset;
  /** Rows of the table: read = used + skipped. */
  rows: { read: number; used: number; skipped: number };
  skipped: SkippedRows[];
}
