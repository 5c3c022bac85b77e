import { format, max, rollup, scaleSymlog, sum } from "d3";
import type { JSX } from "preact";
import type { Histogram } from "../../wasm/api/index.ts";
import { rowsAtLevel } from "../format.ts";
import type { Frame } from "./frame.ts";
import type { Region } from "./marks.ts";
import { coordinate } from "./projection.ts";

interface MarginalsProps {
  frame: Frame;
  histogram: Histogram;
  /** Drawn over the rest. */
  parts: readonly Region[];
}

const GAP = 3;
const HEADROOM = 8;

/** From rows to pixels, rising from y = 0 towards negative y. */
const riseTo = (most: number | undefined, room: number) => scaleSymlog([0, most ?? 1], [0, -room]);

/** The water against the bars of a single feature. It stands higher in a wider bin. */
export function Tide({ frame, level }: { frame: Frame; level: number }): JSX.Element {
  const { cells, xAxis } = frame.projection;
  const rise = riseTo(
    max(cells, ({ rows }) => rows),
    frame.top - HEADROOM,
  ).clamp(true);
  const inside = (bin: number): number => Math.min(frame.width, Math.max(0, frame.x(bin)));
  const surface = Array.from(
    xAxis.widths,
    (width, bin) => `V${rise(rowsAtLevel(level) * width)}H${inside(bin + 1)}`,
  );
  return (
    <path
      class="sea tide"
      transform={`translate(0,${-GAP})`}
      d={`M${inside(0)},0${surface.join("")}V0z`}
    />
  );
}

/** Rows along each axis, on a log scale so that a small cluster shows. */
export function Marginals({ frame, histogram, parts }: MarginalsProps): JSX.Element {
  const { projection, width, height, top, isNarrow } = frame;
  const along = (axis: number, bins: Iterable<number>): Map<number, number> =>
    rollup(
      bins,
      (own) => sum(own, (bin) => histogram.counts[bin]),
      (bin) => coordinate(histogram, bin, axis),
    );

  /** Bars that rise from y = 0 towards negative y. */
  function bars(axis: number, place: (bin: number) => number, end: number, room: number) {
    const all = along(axis, histogram.counts.keys());
    const rise = riseTo(max(all.values()), room);
    const inside = (bin: number): number => Math.min(end, Math.max(0, place(bin)));
    const path = (rows: Map<number, number>): string =>
      Array.from(rows, ([bin, n]) => `M${inside(bin)},0V${rise(n)}H${inside(bin + 1)}V0z`).join("");
    const marks = [
      <path key="all" class="marginal" d={path(all)} />,
      ...parts
        .map(({ bins, colour, isFaint }, index) => (
          <path
            key={index}
            class={isFaint ? "part faint" : "part"}
            d={path(along(axis, bins))}
            style={{ fill: colour }}
          />
        ))
        .reverse(),
    ];
    return { marks, rise };
  }

  const above = bars(projection.pair[0], frame.x, width, top - HEADROOM);
  const most = above.rise.domain()[1] ?? 1;
  const decades = Array.from({ length: Math.log10(most) + 1 }, (_, power) => 10 ** power);
  return (
    <g>
      <g transform={`translate(0,${-GAP})`}>
        {!projection.yAxis &&
          decades.map((rows) => (
            <g key={rows} transform={`translate(0,${above.rise(rows)})`}>
              <line class="grid" x2={width} />
              <text x={-7} y={4} text-anchor="end">
                {format("~s")(rows)}
              </text>
            </g>
          ))}
        {above.marks}
      </g>
      {projection.yAxis && (
        <g transform={`translate(${width + GAP},0) rotate(90)`}>
          {bars(projection.pair[1], frame.y, height, isNarrow ? 20 : 28).marks}
        </g>
      )}
    </g>
  );
}
