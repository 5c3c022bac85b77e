import { easeCubicInOut, randomLcg, sum } from "d3";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Frame } from "../../charts/frame.ts";
import type { Projection } from "../../charts/projection.ts";

export const MOST_DOTS = 8000;
const STRIDE = 2 ** 14;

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
  const [left, bottom] = [frame.x(0), frame.y(0)];
  const [across, up] = [frame.x(1) - left, frame.y(1) - bottom];
  // Squares on whole pixels draw many times faster than round dots, and dots that meet draw once.
  const pixels = new Set<number>();
  dots.forEach(({ x, y, dx, dy }, index) => {
    if ((index % 64) / 64 >= arrived) return;
    const column = Math.round(left + across * (x + dx * spread));
    pixels.add(Math.round(bottom + up * (y + dy * spread)) * STRIDE + column);
  });
  const squares = Array.from(pixels, (at) => `M${at % STRIDE},${Math.floor(at / STRIDE)}h-2v-2h2z`);
  return <path class="dots" d={squares.join("")} />;
}
