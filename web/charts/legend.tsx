import type { JSX } from "preact";
import type { Frame } from "./frame.ts";
import type { Key } from "./shading.ts";

interface LegendProps {
  frame: Frame;
  colours: Key | undefined;
  hasOutliers: boolean;
  hasEllipses: boolean;
}

const rampWidth = 112;

export function Legend({ frame, colours, hasOutliers, hasEllipses }: LegendProps): JSX.Element {
  const step = rampWidth / (colours?.ramp.length ?? 1);
  const start = colours ? (colours.note ?? colours.title).length * 5.4 + 14 : 0;
  const marks = colours ? start + rampWidth + 22 : 0;
  const [x, y] = frame.isNarrow ? [8 - frame.left, 52] : [0, 30];
  return (
    <g class="legend" transform={`translate(${x},${frame.height + y})`}>
      {colours && (
        <>
          <text y={8}>{colours.title}</text>
          {colours.note && <text y={20}>{colours.note}</text>}
          <g transform={`translate(${start},0)`}>
            {colours.ramp.map((fill, index) => (
              <rect key={index} x={index * step} width={step + 0.5} height={8} style={{ fill }} />
            ))}
            {colours.ticks.map(({ share, text }) => (
              <text key={text} x={share * rampWidth} y={20} text-anchor="middle">
                {text}
              </text>
            ))}
          </g>
        </>
      )}
      {colours?.floor && (
        <g transform={`translate(${marks},16)`}>
          <rect x={-4} y={-4} width={8} height={8} style={{ fill: colours.floor.colour }} />
          <text x={8} y={4}>
            {colours.floor.text}
          </text>
        </g>
      )}
      {hasOutliers && (
        <g transform={`translate(${marks},4)`}>
          <path class="cross" d="M-3,-3l6,6m0,-6l-6,6" />
          <text x={8} y={4}>
            outlier
          </text>
        </g>
      )}
      {hasEllipses && (
        <g transform={`translate(${marks + (hasOutliers ? 64 : 4)},4)`}>
          <ellipse class="ellipse" rx={7} ry={4} style={{ stroke: "var(--muted)" }} />
          <text x={12} y={4}>
            fit, 2σ
          </text>
        </g>
      )}
    </g>
  );
}
