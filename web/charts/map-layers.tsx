import type { JSX } from "preact";
import type { Placed } from "./badges.tsx";
import { coastPath } from "./coast.ts";
import type { Frame } from "./frame.ts";
import type { Ellipses } from "./marks.ts";
import { areaPath, crossesPath, ellipsePath, outlinePath } from "./paths.ts";
import type { BinList, MapCell, Projection } from "./projection.ts";
import type { Shading } from "./shading.ts";

// The layers of the map, bottom first. All draw in bin units.

/** Bins lower than `level` are under water. Both are in log2(1 + rows per bin). */
export interface Water {
  level: number;
  heights: ArrayLike<number>;
}

const allBut = ({ columns, lines }: Projection, cells: MapCell[]): string =>
  `M${-columns},${-lines}H${2 * columns}V${2 * lines}H${-columns}z${areaPath(cells)}`;

export const Land = ({ areas }: Pick<Shading, "areas">): JSX.Element => (
  <g class="land">
    {areas.map(({ colour, path }) => (
      <path key={colour} d={path} style={{ fill: colour }} />
    ))}
  </g>
);

export function Sea({ projection, level, heights }: Water & { projection: Projection }) {
  const dry = projection.cells.filter(({ bins }) =>
    bins.some((bin) => (heights[bin] ?? 0) >= level - 1e-9),
  );
  return <path class="sea" d={allBut(projection, dry)} />;
}

/** Fades everything but `bins`. */
export const Veil = (props: { projection: Projection; bins: BinList }): JSX.Element => (
  <path class="veil" d={allBut(props.projection, props.projection.cellsOf(props.bins))} />
);

export function Outline({ region, cells, projection }: Placed & { projection: Projection }) {
  const isRounded = region.isRounded && cells.length > 1 && projection.yAxis !== undefined;
  const outline = isRounded ? coastPath(projection, cells) : outlinePath(cells);
  return (
    <g class={region.isFaint ? "faint" : ""} style={{ color: region.colour }}>
      {region.fill && <path class="tint" d={areaPath(cells)} fill-opacity={region.fill} />}
      <path class="casing" d={outline} />
      <path class="outline" d={outline} />
    </g>
  );
}

export function Fit({ model, colour, projection }: Ellipses & { projection: Projection }) {
  const path = model.components.map((part) => ellipsePath(part, projection.pair)).join("");
  return <path class="ellipse" d={path} style={{ stroke: colour }} />;
}

/** A cell that also has other rows behind it, as in a projection, gets no cross. */
export function Crosses({ frame, bins }: { frame: Frame; bins: BinList }): JSX.Element {
  const [width, height] = [frame.x(1) - frame.x(0), frame.y(0) - frame.y(1)];
  const reach = Math.min(4, Math.max(frame.width < 200 ? 0.8 : 1.8, Math.min(width, height) * 0.4));
  const marked = new Set(bins);
  const cells = frame.projection
    .cellsOf(bins)
    .filter((cell) => cell.bins.every((bin) => marked.has(bin)));
  const path = crossesPath(cells, reach / width, reach / height);
  return <path class="cross" d={path} />;
}
