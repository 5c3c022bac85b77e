import type { AnalysisContext } from "../context.ts";
import { InputError } from "../errors.ts";
import { checkSelection } from "../rows.ts";
import type { Histogram } from "../types/histogram.ts";
import type { Selection } from "../types/rows.ts";
import { type CountsLayout, readLayout } from "./counts-file.ts";
import type { CountsSqlOptions, Dialect, WhereSqlOptions } from "./types.ts";

declare module "../native.ts" {
  interface Native {
    countsSql(dialect: Dialect, layout: CountsLayout, table: string): string;
    whereSql(
      dialect: Dialect,
      layout: CountsLayout,
      histogram: Histogram,
      selection: Selection,
      labels: Int32Array,
    ): string;
  }
}

/** SQL speaks of the table in the database, also where the analysis is of counts made from it. */
async function layoutOf({
  native,
  table,
  report,
  columns,
}: AnalysisContext): Promise<CountsLayout> {
  if (report.graph) {
    throw new InputError(
      "A graph's features are computed from its edges, so no database has them as columns. " +
        "Export the rows instead.",
    );
  }
  const { features, count, weight, ranges, histogram, settings } = report;
  const own = { features, count, weight, ranges, axes: histogram.axes, binning: settings.binning };
  const carried = await readLayout(native, table);
  if (!carried) return own;
  const places = columns.features.map((column) => column - carried.first);
  if (places.length < carried.axes.length || ranges.some(Boolean)) {
    throw new InputError(
      "SQL for a file of counts needs all of its features, at their full range.",
    );
  }
  return {
    ...carried,
    axes: histogram.axes,
    features: places.map((place) => carried.features[place] ?? ""),
    ranges: places.map((place) => carried.ranges[place]),
    binning: settings.binning === "original" ? "original" : carried.binning,
  };
}

export const countsSql = async (
  context: AnalysisContext,
  { dialect, table }: CountsSqlOptions,
): Promise<string> => context.native.countsSql(dialect, await layoutOf(context), table);

export async function whereSql(
  context: AnalysisContext,
  { dialect, selection }: WhereSqlOptions,
): Promise<string> {
  const { histogram, result } = context.report;
  checkSelection(result, selection);
  const layout = await layoutOf(context);
  return context.native.whereSql(dialect, layout, histogram, selection, result.labels);
}
