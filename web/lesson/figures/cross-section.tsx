import { format, max, range, ticks } from "d3";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { landRamp } from "../../charts/colours.ts";
import type { Frame } from "../../charts/frame.ts";
import { useSize } from "../../charts/use-size.ts";
import { rowsAtLevel } from "../../format.ts";
import type { Subject } from "../scene.ts";
import { cutThrough } from "./cut.ts";

type Cut = Pick<Subject, "report" | "axes">;

/** The line of the cross-section on the map, from A to B. */
export function CutLine({ report, axes, frame }: Cut & { frame: Frame }): JSX.Element {
  const cut = useMemo(() => cutThrough(report, axes), [report, axes]);
  const inside = (value: number, size: number): number => Math.min(size - 9, Math.max(9, value));
  const ends = [cut[0], cut.at(-1)].map((cell) => [
    frame.x((cell?.x ?? 0) + 0.5),
    frame.y((cell?.y ?? 0) + 0.5),
  ]);
  return (
    <g>
      <path class="cut-line" d={`M${ends.join("L")}`} />
      {ends.map(([x = 0, y = 0], end) => (
        <g
          key={end}
          class="badge"
          transform={`translate(${inside(x, frame.width)},${inside(y, frame.height)})`}
        >
          <circle r={8} />
          <text y={4}>{"AB"[end]}</text>
        </g>
      ))}
    </g>
  );
}

const margin = { top: 40, right: 12, bottom: 24, left: 42 };

interface CrossSectionProps extends Cut {
  /** From 0, where a bar's height is its rows, to 1, where it is their logarithm. */
  logShare: number;
  water?: number;
}

/** The land along the cut, seen from the side. */
export function CrossSection({ report, axes, logShare, water }: CrossSectionProps): JSX.Element {
  const [holder, size] = useSize();
  const cut = useMemo(() => cutThrough(report, axes), [report, axes]);
  const top = useMemo(() => Math.max(2, max(report.result.tree.heights) ?? 0), [report]);
  const [width, floor] = [size.width - margin.left - margin.right, size.height - margin.bottom];
  const most = rowsAtLevel(top);
  const y = (height: number): number =>
    floor -
    (floor - margin.top) *
      ((logShare * height) / top + ((1 - logShare) * rowsAtLevel(height)) / most);
  const colour = (height: number): string | undefined =>
    landRamp[
      Math.round(
        (Math.log(rowsAtLevel(height)) / Math.log(Math.max(10, most))) * (landRamp.length - 1),
      )
    ];
  const marks =
    logShare < 0.5
      ? ticks(0, most, 4)
      : range(0, Math.log10(most) + 1e-9, most < 1000 ? 0.5 : 1).map((power) =>
          Number((10 ** power).toPrecision(1)),
        );
  const step = width / cut.length;
  return (
    <div ref={holder} class="chart tree-chart cross-section" data-figure="Cross-section">
      {width > 0 && (
        <svg {...size} role="img" aria-label="The land from A to B, seen from the side">
          <text class="axis-title" x={12} y={14}>
            height<tspan class="axis-note"> rows per bin</tspan>
          </text>
          <g transform={`translate(${margin.left},0)`}>
            {marks.map((rows) => (
              <g key={rows} transform={`translate(0,${y(Math.log2(1 + rows))})`}>
                <line class="grid" x2={width} />
                <text x={-6} y={4} text-anchor="end">
                  {rows < 1000 ? rows : format("~s")(rows)}
                </text>
              </g>
            ))}
            {cut.map(
              ({ height }, index) =>
                height > 0 && (
                  <path
                    key={index}
                    class="bar"
                    d={`M${index * step},${floor}V${y(height)}h${step}V${floor}z`}
                    style={{ fill: colour(height) }}
                  />
                ),
            )}
            {water && (
              <g transform={`translate(0,${y(water)})`}>
                <rect class="flood" width={width} height={floor - y(water)} />
                <line class="water-line" x2={width} />
              </g>
            )}
            <line class="rule" x2={width} y1={floor} y2={floor} />
            <text class="axis-title" y={floor + 16}>
              A
            </text>
            <text class="axis-title" x={width} y={floor + 16} text-anchor="end">
              B
            </text>
          </g>
        </svg>
      )}
    </div>
  );
}
