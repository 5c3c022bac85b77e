import type { Axis, Histogram } from "../../wasm/api/index.ts";
import { binCount } from "./units.ts";

/** Positions of bins in their histogram. */
export type BinList = ArrayLike<number> & Iterable<number>;

/** The features along x and y. With one feature, y is ignored. */
export type AxisPair = readonly [number, number];

/** A square of the map, with every bin that lies behind it. */
export interface MapCell {
  x: number;
  y: number;
  rows: number;
  bins: number[];
}

/** A rectangle of cells, both ends included. */
export interface CellBox {
  x0: number;
  x1: number;
  y0: number;
  y1: number;
}

/** A histogram as seen along two of its axes. */
export interface Projection {
  pair: AxisPair;
  xAxis: Axis;
  yAxis: Axis | undefined;
  columns: number;
  lines: number;
  /** The non-empty cells, line by line. */
  cells: MapCell[];
  at(x: number, y: number): MapCell;
  /** The cells that hold any of `bins`, line by line. */
  cellsOf(bins: BinList): MapCell[];
}

export const coordinate = (histogram: Histogram, bin: number, axis: number): number =>
  histogram.cells[bin * histogram.axes.length + axis] ?? 0;

export function project(histogram: Histogram, pair: AxisPair): Projection {
  const xAxis = histogram.axes[pair[0]];
  if (!xAxis) throw new RangeError(`The histogram has no axis ${pair[0]}.`);
  const yAxis = histogram.axes[pair[1]];
  const columns = binCount(xAxis);
  const byPlace = new Map<number, MapCell>();
  const byBin = Array.from(histogram.counts, (rows, bin) => {
    const x = coordinate(histogram, bin, pair[0]);
    const y = yAxis ? coordinate(histogram, bin, pair[1]) : 0;
    const cell = byPlace.get(y * columns + x) ?? { x, y, rows: 0, bins: [] };
    byPlace.set(y * columns + x, cell);
    cell.rows += rows;
    cell.bins.push(bin);
    return cell;
  });
  const inLines = (cells: Iterable<MapCell>): MapCell[] =>
    [...cells].sort((a, b) => a.y - b.y || a.x - b.x);
  return {
    pair,
    xAxis,
    yAxis,
    columns,
    lines: yAxis ? binCount(yAxis) : 1,
    cells: inLines(byPlace.values()),
    at: (x, y) => byPlace.get(y * columns + x) ?? { x, y, rows: 0, bins: [] },
    cellsOf: (bins) => inLines(new Set(Array.from(bins).flatMap((bin) => byBin[bin] ?? []))),
  };
}

export function boxAround(cells: readonly { x: number; y: number }[]): CellBox {
  const box = { x0: Infinity, x1: -Infinity, y0: Infinity, y1: -Infinity };
  for (const { x, y } of cells) {
    box.x0 = Math.min(box.x0, x);
    box.x1 = Math.max(box.x1, x);
    box.y0 = Math.min(box.y0, y);
    box.y1 = Math.max(box.y1, y);
  }
  return box;
}

/** The sum of a per-bin quantity over `bins`. */
export function sumOver(values: ArrayLike<number>, bins: Iterable<number>): number {
  let total = 0;
  for (const bin of bins) total += values[bin] ?? 0;
  return total;
}

/** The bin of a cell that holds the most rows, if it has any. */
export function fullestBin(histogram: Histogram, bins: Iterable<number>): number | undefined {
  let best: number | undefined;
  for (const bin of bins) {
    if (best === undefined || (histogram.counts[bin] ?? 0) > (histogram.counts[best] ?? 0)) {
      best = bin;
    }
  }
  return best;
}
