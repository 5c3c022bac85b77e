import { bisectRight } from "d3";
import type { Axis } from "../../wasm/api/index.ts";
import { formatRange } from "../format.ts";

export const binCount = (axis: Axis): number => axis.edges.length - 1;

const edge = (axis: Axis, index: number): number => axis.edges[index] ?? Number.NaN;

export const binHolding = (axis: Axis, value: number): number =>
  bisectRight(axis.edges, value, 1, binCount(axis)) - 1;

/** The values that bins `first` to `last` can hold: on a lattice, its first and last points. */
export function valueRange(axis: Axis, first: number, last: number): [number, number] {
  const [low, high] = [edge(axis, first), edge(axis, last + 1)];
  if (axis.step === 0) return [low, high];
  // The slack keeps an edge that is a lattice point, but for rounding, on that point.
  const pointFrom = (value: number): number => Math.ceil(value / axis.step - 1e-6);
  const [from, to] = [pointFrom(low), pointFrom(high) - 1];
  return from <= to ? [from * axis.step + 0, to * axis.step] : [low, high];
}

export function describeBins(axis: Axis, first: number, last: number): string {
  const [low, high] = valueRange(axis, first, last);
  const isZeroBin =
    axis.scale === "log" && axis.step === 0 && first === last && low <= 0 && high > 0;
  return isZeroBin ? "about 0" : formatRange(low, high);
}

/** Where `value` is drawn, in bin units. A bin of one lattice point has it in the middle. */
export function positionOf(axis: Axis, value: number): number {
  const bin = binHolding(axis, value);
  const [from, to] = valueRange(axis, bin, bin);
  const [low, high] = [from - axis.step / 2, to + axis.step / 2];
  if (from === to || (axis.scale === "log" && value === 0)) return bin + 0.5;
  const share =
    axis.scale === "log" && low * high > 0
      ? Math.log(value / low) / Math.log(high / low)
      : (value - low) / (high - low);
  return bin + Math.min(1, Math.max(0, share));
}
