import { greatest, group, max, mean, sum } from "d3";
import type { Histogram, Island } from "../../wasm/api/index.ts";
import { coordinate } from "./projection.ts";

export interface Branch {
  island: Island;
  /** The middle of its column, in the units of `breadth`. */
  x: number;
  /** Where it leaves its parent: the middle of that column, and its breadth there. */
  fork: { x: number; breadth: number };
  /** The level at which it ends: at its peak, or where it parts into its children. */
  top: number;
  /** Its breadth from its own level up to `top`. */
  profile: { level: number; breadth: number }[];
  isLeaf: boolean;
}

export interface TreeLayout {
  /** Parents first, then left to right. */
  branches: Branch[];
  breadth: number;
  top: number;
}

const gap = 1.2;
const profileSteps = 24;

/** A fourth root keeps both 20 rows and 20 million in sight. */
const breadthOf = (rows: number): number => rows ** 0.25;

function profileOf(
  island: Island,
  top: number,
  histogram: Histogram,
  heights: ArrayLike<number>,
): Branch["profile"] {
  const steps = Math.max(1, Math.min(profileSteps, Math.ceil((top - island.level) * 4)));
  const rise = (top - island.level) / steps;
  const reaching = new Float64Array(steps + 1);
  for (const bin of island.bins) {
    const step = rise > 0 ? Math.floor(((heights[bin] ?? 0) - island.level) / rise + 1e-6) : 0;
    const index = Math.min(steps, Math.max(0, step));
    reaching[index] = (reaching[index] ?? 0) + (histogram.counts[bin] ?? 0);
  }
  return Array.from(reaching, (_, step) => ({
    level: island.level + step * rise,
    breadth: breadthOf(sum(reaching.subarray(step))),
  }));
}

/**
 * Gives each peak a column. An island stands under its largest child, so trunks are straight,
 * and the other children branch off to the side on which they lie on the map.
 */
export function layOutTree(
  tree: readonly Island[],
  histogram: Histogram,
  heights: ArrayLike<number>,
  axis: number,
): TreeLayout {
  const childrenOf = group(tree, (island) => island.parent);
  const middle = (island: Island): number =>
    mean(island.bins, (bin) => coordinate(histogram, bin, axis)) ?? 0;
  let used = 0;

  function place(island: Island, foot: number): Branch[] {
    const children = childrenOf.get(island.id) ?? [];
    const heir = greatest(
      children.filter((child) => !child.isShoulder),
      (child) => child.rows,
    );
    const others = children
      .filter((child) => child !== heir)
      .map((child) => ({ child, side: middle(child) }))
      .sort((a, b) => a.side - b.side);
    const pivot = others.length > 0 ? middle(heir ?? island) : 0;
    const placeAll = (own: typeof others): Branch[][] =>
      own.map(({ child }) => place(child, breadthOf(child.rows)));

    const left = placeAll(others.filter(({ side }) => side < pivot));
    const trunk = heir ? place(heir, foot) : [];
    const x = trunk[0]?.x ?? used + (foot + gap) / 2;
    if (!heir) used += foot + gap;
    const subtrees = [...left, trunk, ...placeAll(others.filter(({ side }) => side >= pivot))];

    const top = Math.max(island.level, heir ? heir.level : island.peak);
    const profile = profileOf(island, top, histogram, heights);
    for (const [child] of subtrees) {
      const there = child && profile.find(({ level }) => level >= child.island.level);
      if (child) child.fork = { x, breadth: (there ?? profile.at(-1))?.breadth ?? 0 };
    }
    return [
      { island, x, fork: { x, breadth: 0 }, top, profile, isLeaf: !heir },
      ...subtrees.flat(),
    ];
  }

  const [root] = tree;
  const branches = root ? place(root, breadthOf(root.rows)) : [];
  return { branches, breadth: used, top: max(branches, (branch) => branch.top) ?? 1 };
}
