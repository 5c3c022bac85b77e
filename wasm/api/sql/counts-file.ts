import { InputError } from "../errors.ts";
import { columnIndex, type OpenTable } from "../input/index.ts";
import type { Native } from "../native.ts";
import type { Axis, Range } from "../types/histogram.ts";
import type { AnalyseOptions } from "../types/report.ts";
import type { Settings } from "../types/settings.ts";
import { layoutColumn } from "./layout-column.ts";

/** See core/sql/counts_layout.hpp. */
export interface CountsLayout {
  axes: Axis[];
  features: string[];
  count: string | undefined;
  weight: string | undefined;
  ranges: (Range | undefined)[];
  binning: Settings["binning"];
}

declare module "../native.ts" {
  interface Native {
    findLayout(table: OpenTable["handle"], column: number): CountsLayout;
  }
}

/** The layout of a file of counts, and the 0-based column of its first feature. */
export async function readLayout(
  native: Native,
  table: OpenTable,
): Promise<(CountsLayout & { first: number }) | undefined> {
  const column = layoutColumn(table.info);
  if (column === undefined) return undefined;
  await table.load({ text: [column + 1] });
  const layout = native.findLayout(table.handle, column);
  const first = column - layout.axes.length - (layout.weight === undefined ? 1 : 2);
  if (first < 0) {
    throw new InputError("Columns of the counts are missing. Save the query's whole result.");
  }
  return { ...layout, first };
}

/** For a file of counts, `options` with the columns and the axes that it was counted on. */
export async function withCarriedBins(
  native: Native,
  table: OpenTable,
  options: AnalyseOptions,
): Promise<AnalyseOptions> {
  const layout = await readLayout(native, table);
  if (!layout) return options;
  const { columns } = table.info;
  const { first } = layout;
  const count = first + layout.axes.length;
  const features = options.features ?? layout.axes.map((_, place) => first + place + 1);
  const axes = features.map((feature, place) => {
    const axis = layout.axes[columnIndex(columns, feature) - first];
    if (!axis) {
      throw new InputError(`This file counts rows by ${layout.features.join(", ")} alone.`);
    }
    if (options.settings?.bins || (options.scales?.[place] ?? axis.scale) !== axis.scale) {
      throw new InputError(
        "The database has fixed this file's bins and scales. To change them, write the SQL again.",
      );
    }
    return axis;
  });
  const weight = options.weight ?? (layout.weight === undefined ? undefined : count + 2);
  return { ...options, features, axes, weight, count: options.count ?? count + 1 };
}
