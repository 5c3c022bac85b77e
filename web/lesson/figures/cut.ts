import { max, range } from "d3";
import { type AxisPair, coordinate, project } from "../../charts/projection.ts";
import type { ShownReport } from "../../state/store.ts";
import { highestBin } from "../trace.ts";

export interface CutCell {
  x: number;
  y: number;
  /** Of the highest bin behind this cell of the map; 0 if it is empty. */
  height: number;
}

/** The cells along the straight line through the summit and the top of cluster 1, if there is one. */
export function cutThrough({ histogram, result }: ShownReport, axes: AxisPair): CutCell[] {
  const projection = project(histogram, axes);
  const placeOf = (bin: number): [number, number] => [
    coordinate(histogram, bin, axes[0]),
    projection.yAxis ? coordinate(histogram, bin, axes[1]) : 0,
  ];
  const [x0, y0] = placeOf(highestBin(result, result.clusters[0]?.bins));
  const [x1, y1] = placeOf(highestBin(result, (result.clusters[1] ?? result.clusters[0])?.bins));
  const [dx, dy] = [x1 - x0, y1 - y0];
  const line =
    Math.abs(dy) > Math.abs(dx)
      ? range(projection.lines).map((y) => ({ x: Math.round(x0 + ((y - y0) * dx) / dy), y }))
      : range(projection.columns).map((x) => ({
          x,
          y: Math.round(y0 + ((x - x0) * dy) / (dx || 1)),
        }));
  return line
    .filter(({ x, y }) => x >= 0 && x < projection.columns && y >= 0 && y < projection.lines)
    .map(({ x, y }) => ({
      x,
      y,
      height: max(projection.at(x, y).bins, (bin) => result.tree.heights[bin]) ?? 0,
    }));
}
