import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Histogram, Result } from "../../wasm/api/index.ts";
import { Badges } from "./badges.tsx";
import { type Chrome, type Frame, makeFrame, noZoom, type Zoom } from "./frame.ts";
import { Legend } from "./legend.tsx";
import { MapAxes } from "./map-axes.tsx";
import { type MapHandlers, MapInput } from "./map-input.tsx";
import { Crosses, Fit, Land, Outline, Sea, Veil, type Water } from "./map-layers.tsx";
import { Marginals, Tide } from "./marginals.tsx";
import { type Marks, type Region, resultMarks } from "./marks.ts";
import { type AxisPair, type BinList, type CellBox, project } from "./projection.ts";
import { type Layer, shade } from "./shading.ts";
import { useSize } from "./use-size.ts";

export interface HeatMapProps extends MapHandlers {
  histogram: Histogram;
  features: readonly string[];
  /** The text equivalent. */
  label: string;
  /** Names it for export, as `data-figure`. */
  figure?: string;
  axes?: AxisPair;
  chrome?: Chrome;
  result?: Result | undefined;
  layer?: Layer;
  /** Those of `result` if not given. */
  marks?: Marks | undefined;
  water?: Water | undefined;
  /** Everything else fades. */
  focus?: BinList | undefined;
  /** Outlined on top of everything, and cheap to change. */
  highlight?: Region | undefined;
  /** A brush, or a cursor linked to another map. */
  box?: CellBox | undefined;
  zoom?: Zoom;
  /** Further SVG, in pixels from the map's corner: place it with `frame.x` and `frame.y`. */
  children?: ((frame: Frame) => ComponentChildren) | undefined;
}

/** A histogram in bin units, with ticks in real units. It fills its parent, which sets its size. */
export function HeatMap(props: HeatMapProps): JSX.Element {
  const { histogram, features, result, water, focus, highlight, box } = props;
  const { axes: [across, up] = [0, 1], chrome = "full", layer = "counts", zoom = noZoom } = props;
  const [holder, size] = useSize();
  const projection = useMemo(() => project(histogram, [across, up]), [histogram, across, up]);
  const frame = useMemo(
    () => makeFrame(projection, size, chrome, zoom),
    [projection, size, chrome, zoom],
  );
  const marks = useMemo<Marks>(
    () => props.marks ?? (result ? resultMarks(result) : {}),
    [props.marks, result],
  );
  const { areas, key } = useMemo(
    () => shade(histogram, projection, layer, result),
    [histogram, projection, layer, result],
  );
  const placed = useMemo(
    () =>
      (marks.regions ?? []).map((region) => ({ region, cells: projection.cellsOf(region.bins) })),
    [marks, projection],
  );

  // Preact skips an element that it has seen, so moving the water redraws only the water.
  const land = useMemo(() => <Land areas={areas} />, [areas]);
  const overlay = useMemo(
    () => (
      <>
        {focus && <Veil projection={projection} bins={focus} />}
        {marks.ellipses?.map((fit, index) => (
          <Fit key={index} projection={projection} {...fit} />
        ))}
        {placed
          .filter(({ region }) => !region.isMinor)
          .map((own, index) => <Outline key={index} projection={projection} {...own} />)
          .reverse()}
      </>
    ),
    [projection, marks, placed, focus],
  );
  const lit = useMemo(
    () =>
      highlight && (
        <Outline
          projection={projection}
          region={highlight}
          cells={projection.cellsOf(highlight.bins)}
        />
      ),
    [projection, highlight],
  );
  const [crosses, badges] = useMemo(
    () => [
      marks.crosses && <Crosses key="crosses" frame={frame} bins={marks.crosses} />,
      chrome !== "none" && <Badges key="badges" frame={frame} placed={placed} />,
    ],
    [frame, marks, placed, chrome],
  );
  const surround = useMemo(
    () => (
      <>
        {chrome !== "none" && <MapAxes frame={frame} features={features} />}
        {(chrome === "full" || (chrome === "axes" && !projection.yAxis)) && (
          <Marginals
            frame={frame}
            histogram={histogram}
            parts={marks.regions?.filter(({ isMinor }) => !isMinor) ?? []}
          />
        )}
        {chrome === "full" && (
          <Legend
            frame={frame}
            colours={key}
            hasOutliers={Boolean(marks.crosses?.length)}
            hasEllipses={Boolean(marks.ellipses?.length)}
          />
        )}
      </>
    ),
    [frame, features, histogram, projection, marks, key, chrome],
  );

  const isLive = props.onHover ?? props.onPick ?? props.onBrush ?? props.onZoom ?? props.tooltip;
  return (
    <div ref={holder} data-figure={props.figure} class={`chart heat-map chrome-${chrome}`}>
      {size.width > 0 && isLive && <MapInput {...props} frame={frame} zoom={zoom} />}
      {size.width > 0 && (
        <svg {...size} role="img" aria-label={props.label}>
          <g transform={`translate(${frame.left},${frame.top})`}>
            {surround}
            {water && water.level > 0 && !projection.yAxis && chrome !== "none" && (
              <Tide frame={frame} level={water.level} />
            )}
            <svg width={frame.width} height={frame.height} role="presentation">
              <g transform={frame.transform}>
                {land}
                {water && water.level > 0 && <Sea projection={projection} {...water} />}
                {crosses}
                {overlay}
                {lit}
                {box && (
                  <path
                    class="box"
                    d={`M${box.x0},${box.y0}H${box.x1 + 1}V${box.y1 + 1}H${box.x0}z`}
                  />
                )}
              </g>
              {props.children?.(frame)}
            </svg>
            {badges}
          </g>
        </svg>
      )}
    </div>
  );
}
