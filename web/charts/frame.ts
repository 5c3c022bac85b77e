import { type ScaleLinear, scaleLinear } from "d3";
import type { Projection } from "./projection.ts";

/** Magnification, and the top left corner on show as shares of the whole map. */
export interface Zoom {
  k: number;
  x: number;
  y: number;
}

export const noZoom: Zoom = { k: 1, x: 0, y: 0 };
export const maxZoom = 32;

/** `full` has axes, marginals and legend; `axes` only the first; `none` is the bare map. */
export type Chrome = "full" | "axes" | "none";

/** Where the map lies in its SVG. */
export interface Frame {
  projection: Projection;
  left: number;
  top: number;
  width: number;
  height: number;
  /** From bin units to pixels within the map. */
  x: ScaleLinear<number, number>;
  y: ScaleLinear<number, number>;
  /** The same as an SVG transform. */
  transform: string;
  /** The legend needs a line of its own. */
  isNarrow: boolean;
}

function margins(chrome: Chrome, isNarrow: boolean): [number, number, number, number] {
  if (chrome === "none") return [0, 0, 0, 0];
  if (chrome === "axes") return [8, 12, 38, 62];
  return isNarrow ? [28, 26, 80, 58] : [34, 42, 54, 68];
}

/** The stretch of an axis that `zoom` shows, in bin units. A rim keeps the outer bins off the frame. */
export function binsOnShow({ k, x, y }: Zoom, side: "x" | "y", bins: number): [number, number] {
  const rim = side === "x" ? 0.015 : 0.025;
  const start = side === "x" ? x : 1 - y - 1 / k;
  const at = (share: number): number => (share * (1 + 2 * rim) - rim) * bins;
  return [at(start), at(start + 1 / k)];
}

export function makeFrame(
  projection: Projection,
  size: { width: number; height: number },
  chrome: Chrome,
  zoom: Zoom,
): Frame {
  const isNarrow = size.width < 600;
  const [above, right, bottom, left] = margins(chrome, isNarrow);
  const { columns, lines, yAxis } = projection;
  // One feature makes a strip, and its bars take the rest of the room.
  const top = yAxis || chrome === "none" ? above : Math.max(above, size.height - bottom - 64);
  const width = Math.max(1, size.width - left - right);
  const height = Math.max(1, size.height - top - bottom);
  const x = scaleLinear(binsOnShow(zoom, "x", columns), [0, width]);
  const y = scaleLinear(yAxis ? binsOnShow(zoom, "y", lines) : [0, 1], [height, 0]);
  const transform = `matrix(${x(1) - x(0)} 0 0 ${y(1) - y(0)} ${x(0)} ${y(0)})`;
  return { projection, left, top, width, height, x, y, transform, isNarrow };
}

/** `zoom` magnified by `factor` about a point, given as shares of the whole map. */
export function zoomBy(
  zoom: Zoom,
  factor: number,
  [x, y] = [zoom.x + 0.5 / zoom.k, zoom.y + 0.5 / zoom.k],
): Zoom {
  const k = Math.min(maxZoom, Math.max(1, zoom.k * factor));
  const corner = (centre: number): number => Math.min(1 - 1 / k, Math.max(0, centre - 0.5 / k));
  return { k, x: corner(x), y: corner(y) };
}
