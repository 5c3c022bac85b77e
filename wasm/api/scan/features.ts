import type { OpenTable } from "../input/index.ts";
import type { Native } from "../native.ts";
import { scanColumns, scannedColumns } from "./scan.ts";
import type { ScanOptions } from "./types.ts";

/** The features to analyse when none is named, 0-based: the best view of a quick scan. */
export async function defaultFeatures(
  native: Native,
  table: OpenTable,
  { id, count, onScan, scorePair, onProgress, signal }: ScanOptions,
): Promise<number[]> {
  const options = { id, count, onScan, scorePair, onProgress, signal, quick: true };
  const chosen = await scannedColumns(native, table, options);
  if (chosen.columns.length <= 2) return chosen.columns;
  const [best] = (await scanColumns(native, table, chosen, options)).ranking;
  return chosen.columns.filter((column) =>
    best?.features.includes(table.info.columns[column]?.name ?? ""),
  );
}
