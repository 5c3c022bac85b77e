import type { JSX } from "preact";
import type { IslandTree } from "../../../wasm/api/index.ts";
import { type IslandStyle, TreeChart, type TreeChartProps } from "../../charts/tree-chart.tsx";
import type { Subject } from "../scene.ts";
import { countIslands, removed } from "../trace.ts";

export const colours = {
  subject: "var(--accent)",
  doomed: "var(--danger)",
  kept: "var(--good)",
  hidden: "transparent",
};

export type Styles = Map<number, IslandStyle>;

export const painted = (islands: readonly { id: number }[], colour: string): Styles =>
  new Map(islands.map(({ id }) => [id, { colour }]));

interface TreeOptions extends Pick<TreeChartProps, "lit" | "water"> {
  styles?: Styles;
  isPickable?: boolean;
  /** The stage before: what it alone has fades, and the rest slides into place. */
  from?: IslandTree;
}

/** Draws a stage of the tree for a scene. */
export function stageTree(
  { report, axes, pick }: Subject,
  tree: IslandTree,
  { from, isPickable, ...options }: TreeOptions = {},
): (t: number) => JSX.Element {
  const chart = (shown: IslandTree, styles: Styles | undefined): JSX.Element => (
    <TreeChart
      {...options}
      figure="Water-level tree"
      label={`Water-level tree of ${countIslands(shown)}`}
      tree={shown}
      histogram={report.histogram}
      heights={report.result.tree.heights}
      axis={axes[0]}
      styles={styles}
      onPick={isPickable ? ({ id }) => pick(id) : undefined}
    />
  );
  const before = from && chart(from, painted(removed(from, tree), colours.hidden));
  const after = chart(tree, options.styles);
  return (t) => (before && t < 0.45 ? before : after);
}
