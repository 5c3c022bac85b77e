import { InputError } from "../errors.ts";
import { columnIndex, type OpenTable } from "../input/index.ts";
import { resolveSettings, runMethod } from "../method.ts";
import type { Handle, Native } from "../native.ts";
import type { Histogram } from "../types/histogram.ts";
import type { HistogramReport } from "../types/report.ts";
import type { Cluster } from "../types/result.ts";
import { figure } from "../wording.ts";
import type { RankedView, Scan, ScanOptions } from "./types.ts";
import { affordableColumns, usableColumns } from "./usable-columns.ts";

/** See core/mine/scan.hpp. */
interface Scanner extends Handle {
  add(table: OpenTable["handle"], column: number): void;
  score(first: number, second: number): number;
  histogram(first: number, second: number): Histogram;
}

declare module "../native.ts" {
  interface Native {
    startScan(table: OpenTable["handle"], count: number | undefined): Scanner;
    viewScore(histogram: Histogram, clusters: Cluster[]): number;
  }
}

const BEST_VIEWS = 6;
const QUICK_COLUMNS = 24;
const MAX_COLUMNS = 200;
const MAX_CELLS = 250e6;
const UPDATE_MS = 100;

/** 0-based indices. */
interface ScannedColumns {
  columns: number[];
  count: number | undefined;
  unscanned: number[];
}

/** A table's last scan, since the page asks for the one that chose its features. */
const lastScans = new WeakMap<OpenTable, { key: string; scan: Scan }>();

/** The entry of a ranking for a full analysis of two features. */
export function rankView(native: Native, features: string[], report: HistogramReport): RankedView {
  return { features, score: native.viewScore(report.histogram, report.result.clusters), report };
}

export async function scannedColumns(
  native: Native,
  table: OpenTable,
  options: ScanOptions,
): Promise<ScannedColumns> {
  const { columns: all, rows } = table.info;
  const [id, count] = [options.id, options.count].map((column) =>
    column === undefined ? undefined : columnIndex(all, column),
  );
  const named = options.columns?.map((column) => columnIndex(all, column));
  const numeric = named
    ? [...new Set(named)]
    : [...all.keys()].filter(
        (column) =>
          all[column]?.kind === "number" && !all[column].isId && column !== id && column !== count,
      );
  const wanted = options.quick
    ? Math.max(2, Math.min(QUICK_COLUMNS, affordableColumns(table)))
    : numeric.length;
  if (wanted > MAX_COLUMNS || (!options.quick && wanted * rows > MAX_CELLS)) {
    throw new InputError(
      `A scan takes at most ${MAX_COLUMNS} columns and ${figure(MAX_CELLS)} cells, and this one has ` +
        `${figure(wanted)} columns of ${figure(rows)} rows. Name the columns to scan.`,
    );
  }
  const columns = named
    ? numeric.slice(0, wanted)
    : await usableColumns(native, table, numeric, wanted, options);
  const reached =
    columns.length < wanted ? numeric.length : numeric.indexOf(columns.at(-1) ?? 0) + 1;
  return { columns, count, unscanned: numeric.slice(reached) };
}

/** Ranks every pair by its tree, then analyses the best and ranks those by their clusters. */
function* rankPairs(native: Native, scanner: Scanner, names: string[]): Generator<RankedView[]> {
  const views: RankedView[] = [];
  const pairs: [number, number][] = [];
  for (let second = 1; second < names.length; second++) {
    for (let first = 0; first < second; first++) {
      const features = [names[first] ?? "", names[second] ?? ""];
      views.push({ features, score: scanner.score(first, second) });
      pairs.push([first, second]);
      yield views;
    }
  }
  const settings = resolveSettings(native, {});
  // A view may fall once it is analysed, and then the next one deserves a look.
  const tried = new Set<RankedView>();
  while (tried.size < 2 * BEST_VIEWS) {
    const next = best(views)
      .slice(0, BEST_VIEWS)
      .find((view) => !view.report && !tried.has(view));
    const pair = next && pairs[views.indexOf(next)];
    if (!pair) return;
    tried.add(next);
    const histogram = scanner.histogram(...pair);
    views[views.indexOf(next)] =
      histogram.counts.length === 0
        ? next
        : rankView(native, next.features, runMethod(native, histogram, settings));
    yield views;
  }
}

/** Of equal scores, an analysed view is first, and then that of the earlier columns. */
const best = (views: readonly RankedView[]): RankedView[] =>
  [...views].sort((a, b) => b.score - a.score || Number(!a.report) - Number(!b.report));

export async function scanColumns(
  native: Native,
  table: OpenTable,
  { columns, count, unscanned }: ScannedColumns,
  options: ScanOptions,
): Promise<Scan> {
  const key = JSON.stringify([columns, count, unscanned]);
  const last = lastScans.get(table);
  if (last?.key === key) return last.scan;
  const needed = count === undefined ? columns : [...columns, count];
  await table.load({ numbers: needed.map((column) => column + 1) }, options);
  const nameOf = (column: number): string => table.info.columns[column]?.name ?? "";
  const snapshot = (views: RankedView[]): Scan => ({
    ranking: best(views),
    pairs: (columns.length * (columns.length - 1)) / 2,
    unscanned: unscanned.map(nameOf),
  });

  const scanner = native.startScan(table.handle, count);
  try {
    for (const column of columns) scanner.add(table.handle, column);
    let views: RankedView[] = [];
    let updated = performance.now();
    for (views of rankPairs(native, scanner, columns.map(nameOf))) {
      options.signal?.throwIfAborted();
      if (performance.now() - updated < UPDATE_MS) continue;
      options.onScan?.(snapshot(views));
      // Lets a timer or an event abort the signal.
      if (options.signal) await new Promise((resume) => setTimeout(resume));
      updated = performance.now();
    }
    const scan = snapshot(views);
    lastScans.set(table, { key, scan });
    return scan;
  } finally {
    scanner.delete();
  }
}

export const scanTable = async (
  native: Native,
  table: OpenTable,
  options: ScanOptions = {},
): Promise<Scan> =>
  scanColumns(native, table, await scannedColumns(native, table, options), options);
