import type { Columns } from "./bin-cache.ts";
import { InputError } from "./errors.ts";
import { columnIndex, type OpenTable } from "./input/index.ts";
import type { ColumnRef, ReadControl } from "./input/types.ts";
import type { Native } from "./native.ts";
import { defaultFeatures } from "./scan/features.ts";
import type { AnalyseOptions } from "./types/report.ts";

/** As `max_features` in core/histogram/histogram.hpp. */
export const MAX_FEATURES = 5;

/** Turns the caller's names into indices, and fills in the features and the id if left out. */
export async function chooseColumns(
  native: Native,
  table: OpenTable,
  options: AnalyseOptions,
): Promise<Columns> {
  const { columns } = table.info;
  const indexOf = (column: ColumnRef): number => columnIndex(columns, column);
  const [id, weight, count] = [options.id, options.weight, options.count].map((column) =>
    column === undefined ? undefined : indexOf(column),
  );
  const features =
    options.features?.map(indexOf) ?? (await defaultFeatures(native, table, options));
  if (features.length < 1 || features.length > MAX_FEATURES) {
    throw new InputError(`Choose 1 to ${MAX_FEATURES} features, not ${features.length}.`);
  }
  if (Math.max(options.scales?.length ?? 0, options.ranges?.length ?? 0) > features.length) {
    throw new InputError("There are more scales or ranges than features.");
  }
  const repeated = features.find((column, place) => features.indexOf(column) !== place);
  if (repeated !== undefined) {
    throw new InputError(`"${columns[repeated]?.name}" is among the features twice. Name it once.`);
  }
  const measures = [...features, weight, count];
  const guessedId = columns.findIndex(({ isId }, column) => isId && !measures.includes(column));
  return { features, id: id ?? (guessedId < 0 ? undefined : guessedId), weight, count };
}

const columnNumber = (index: number): number => index + 1;

/** Loads what binning reads. The id waits until rows are asked for, since text is costly. */
export function loadMeasures(
  table: OpenTable,
  columns: Columns,
  control: ReadControl,
): Promise<void> {
  const measures = [...columns.features, columns.weight, columns.count];
  const numbers = measures.filter((column) => column !== undefined).map(columnNumber);
  return table.load({ numbers }, control);
}

/** Loads columns in the form in which core/rows/cells.hpp shows them. */
export function loadShown(table: OpenTable, shown: readonly number[], id?: number): Promise<void> {
  const isMeasure = (column: number): boolean => {
    const info = table.info.columns[column];
    return info?.kind === "number" && !info.isId;
  };
  const text = shown.filter((column) => !isMeasure(column));
  if (id !== undefined) text.push(id);
  return table.load({
    numbers: shown.filter(isMeasure).map(columnNumber),
    text: text.map(columnNumber),
  });
}
