import { easeCubicInOut, extent, interpolateNumber } from "d3";
import { useMemo, useRef } from "preact/hooks";
import { noZoom, type Zoom, zoomBy } from "../../charts/frame.ts";
import { type BinList, coordinate } from "../../charts/projection.ts";
import { binCount } from "../../charts/units.ts";
import type { Subject } from "../scene.ts";
import { useProgress } from "../use-progress.ts";

/** Any closer, and the reader no longer sees where on the map this is. */
const CLOSEST = 2.5;

function zoomOn({ report: { histogram }, axes }: Subject, bins: BinList | undefined): Zoom {
  if (!bins?.length) return noZoom;
  const [[left = 0, right = 1] = [], [low = 0, high = 1] = []] = axes.map((index) => {
    const axis = histogram.axes[index];
    if (!axis) return [];
    const [first = 0, last = 0] = extent(bins, (bin) => coordinate(histogram, bin, index));
    return [first / binCount(axis), (last + 1) / binCount(axis)];
  });
  const factor = Math.min(CLOSEST, 0.5 / Math.max(right - left, high - low));
  return zoomBy(noZoom, factor, [(left + right) / 2, 1 - (low + high) / 2]);
}

/** A zoom that glides from wherever it is to `bins`, or out to the whole map. */
export function useCamera(subject: Subject, bins: BinList | undefined): Zoom {
  const to = zoomOn(subject, bins);
  const place = [to.k, to.x, to.y];
  const now = useRef(to);
  const from = useMemo(() => now.current, place);
  const isThere = from.k === to.k && from.x === to.x && from.y === to.y;
  const t = easeCubicInOut(useProgress(isThere ? 0 : 700, place));
  now.current = useMemo(() => {
    const between = (a: number, b: number): number => interpolateNumber(a, b)(t);
    return {
      k: 1 / between(1 / from.k, 1 / to.k),
      x: between(from.x, to.x),
      y: between(from.y, to.y),
    };
  }, [t, ...place]);
  return now.current;
}
