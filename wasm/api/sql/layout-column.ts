import type { TableInfo } from "../input/types.ts";

/** In a file of counts from our SQL, the 0-based column that describes its bins. */
export function layoutColumn({ columns }: TableInfo): number | undefined {
  const column = columns.findIndex(({ name }) => name === "eaglemine_bins");
  return column < 0 ? undefined : column;
}
