import { easeCubicInOut, randomLcg, sum } from "d3";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Frame } from "../../charts/frame.ts";
import type { Projection } from "../../charts/projection.ts";

export const MOST_DOTS = 12_000;

/** Dots anywhere in their cell: a share of its rows, and one at least. */
function scatter({ cells }: Projection) {
  const random = randomLcg(0.5);
  const share = Math.min(1, MOST_DOTS / sum(cells, ({ rows }) => rows));
  return cells.flatMap(({ x, y, rows }) =>
    Array.from({ length: Math.max(1, Math.round(rows * share)) }, () => ({
      x: x + 0.5,
      y: y + 0.5,
      dx: random() - 0.5,
      dy: random() - 0.5,
    })),
  );
}

interface DotsProps {
  frame: Frame;
  /** The share of the dots that have arrived. */
  arrived: number;
  /** How far they have moved to the middle of their bins. */
  gathered: number;
}

export function Dots({ frame, arrived, gathered }: DotsProps): JSX.Element {
  const dots = useMemo(() => scatter(frame.projection), [frame.projection]);
  const spread = 1 - easeCubicInOut(gathered);
  const path = dots
    .filter((_, index) => (index % 64) / 64 < arrived)
    .map(({ x, y, dx, dy }) => `M${(x + dx * spread).toFixed(2)},${(y + dy * spread).toFixed(2)}h0`)
    .join("");
  return <path class="dots" transform={frame.transform} d={path} />;
}
