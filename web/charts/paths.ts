import type { Component } from "../../wasm/api/index.ts";
import type { AxisPair } from "./projection.ts";

// Every path here is in bin units.

interface Place {
  x: number;
  y: number;
}

/** The area of `cells`, which come line by line, as one rectangle for each run. */
export function areaPath(cells: readonly Place[]): string {
  let path = "";
  let run = 0;
  cells.forEach(({ x, y }, index) => {
    const next = cells[index + 1];
    run += 1;
    if (next?.y === y && next.x === x + 1) return;
    path += `M${x + 1},${y}v1h${-run}v-1z`;
    run = 0;
  });
  return path;
}

/** The sides of `cells` that face no other of them. */
export function outlinePath(cells: readonly Place[]): string {
  const key = (x: number, y: number): number => y * 8192 + x;
  const taken = new Set(cells.map(({ x, y }) => key(x, y)));
  let path = "";
  for (const { x, y } of cells) {
    if (!taken.has(key(x, y - 1))) path += `M${x},${y}h1`;
    if (!taken.has(key(x, y + 1))) path += `M${x},${y + 1}h1`;
    if (!taken.has(key(x - 1, y))) path += `M${x},${y}v1`;
    if (!taken.has(key(x + 1, y))) path += `M${x + 1},${y}v1`;
  }
  return path;
}

export const crossesPath = (cells: readonly Place[], reachX: number, reachY: number): string =>
  cells
    .map(
      ({ x, y }) =>
        `M${x + 0.5 - reachX},${y + 0.5 - reachY}l${2 * reachX},${2 * reachY}` +
        `m0,${-2 * reachY}l${-2 * reachX},${2 * reachY}`,
    )
    .join("");

/** The contour of a Gaussian at two standard deviations; with one feature, that interval. */
export function ellipsePath({ mean, covariance }: Component, [i, j]: AxisPair): string {
  const entry = (row: number, column: number): number =>
    covariance[row * mean.length + column] ?? 0;
  const [x = 0, y = 0] = [mean[i], mean[j]];
  const [xx, xy, yy] = [entry(i, i), entry(i, j), entry(j, j)];
  if (mean.length === 1) return `M${x - 2 * Math.sqrt(xx)},0.5h${4 * Math.sqrt(xx)}`;
  const gap = Math.hypot((xx - yy) / 2, xy);
  const major = 2 * Math.sqrt((xx + yy) / 2 + gap);
  const minor = 2 * Math.sqrt(Math.max(0, (xx + yy) / 2 - gap));
  const angle = Math.atan2(2 * xy, xx - yy) / 2;
  const [dx, dy] = [major * Math.cos(angle), major * Math.sin(angle)];
  const arc = `A${major},${minor} ${(angle * 180) / Math.PI} 0 1`;
  return `M${x - dx},${y - dy}${arc} ${x + dx},${y + dy}${arc} ${x - dx},${y - dy}`;
}
