import { InputError } from "../errors.ts";
import type { OpenTable } from "../input/index.ts";
import type { ReadControl } from "../input/types.ts";
import type { Native } from "../native.ts";

/** See core/mine/scan_columns.hpp. */
type ColumnRole = "measure" | "sparse" | "coarse" | "flag" | "counter" | "constant";

declare module "../native.ts" {
  interface Native {
    columnRole(table: OpenTable["handle"], column: number): ColumnRole;
  }
}

/** A load reads the whole file again, so it takes several columns at once. */
const COLUMNS_PER_LOAD = 8;

/**
 * The first `wanted` of the `numeric` columns that are worth a view, 0-based. Columns of a few values fill
 * in only to make a pair, and flags and mostly empty columns only if there is nothing else.
 */
export async function usableColumns(
  native: Native,
  table: OpenTable,
  numeric: readonly number[],
  wanted: number,
  control: ReadControl = {},
): Promise<number[]> {
  const byRole = new Map<ColumnRole, number[]>();
  const having = (role: ColumnRole): number[] => byRole.get(role) ?? [];
  for (const [place, column] of numeric.entries()) {
    if (having("measure").length === wanted) break;
    if (!table.info.columns[column]?.hasNumbers) {
      const next = numeric.slice(place, place + Math.max(wanted, COLUMNS_PER_LOAD));
      await table.load({ numbers: next.map((index) => index + 1) }, control);
    }
    const role = native.columnRole(table.handle, column);
    byRole.set(role, [...having(role), column]);
  }
  const good =
    having("measure").length >= 2 ? having("measure") : [...having("measure"), ...having("coarse")];
  const chosen = good.length > 0 ? good : [...having("sparse"), ...having("flag")];
  if (chosen.length === 0) throw new InputError(whyNone(table, numeric));
  return chosen.slice(0, wanted).sort((a, b) => a - b);
}

function whyNone(table: OpenTable, numeric: readonly number[]): string {
  const { columns, rows } = table.info;
  if (rows < 2) {
    return `The table has ${rows === 0 ? "no rows" : "only one row"}. Finding clusters takes more.`;
  }
  if (numeric.length === 0 && !columns.some(({ kind }) => kind === "number")) {
    return "The table has no numeric column. Add one, or check the separator and decimal mark.";
  }
  return (
    "Every numeric column is constant, an id or a row counter, so none tells rows apart. " +
    "Add a column of measurements, or name the features yourself."
  );
}

/** How many of a table's columns may be loaded unasked: 400 MB of numbers. */
export const affordableColumns = (table: OpenTable): number =>
  Math.floor(50e6 / Math.max(1, table.info.rows));
