import type { Model, Result } from "../../wasm/api/index.ts";
import { clusterColour } from "./colours.ts";
import type { BinList } from "./projection.ts";

/** A set of bins with an outline. */
export interface Region {
  bins: BinList;
  colour: string;
  /** A short text for its badge. */
  label?: string;
  /** A longer one beside the badge. */
  caption?: string;
  /** The opacity of its fill; none by default. */
  fill?: number;
  isFaint?: boolean;
  /** One calm shape in place of the exact sides of its cells. */
  isRounded?: boolean;
  /** One of too many: it gets only a small badge, where there is room. */
  isMinor?: boolean;
  onPick?: () => void;
}

export interface Ellipses {
  model: Model;
  colour: string;
}

/** What is drawn over the cells. Earlier regions have first choice of a place for their badge. */
export interface Marks {
  regions?: readonly Region[];
  ellipses?: readonly Ellipses[];
  crosses?: BinList;
}

export const outlierBins = ({ labels }: Result): number[] =>
  Array.from(labels.keys()).filter((bin) => (labels[bin] ?? 0) < 0);

/** How many clusters can be outlined before they hide the map. In a projection they overlap. */
function outlinedAtMost(clusters: number, features: number): number {
  if (features > 2) return clusters <= 7 ? clusters : 5;
  return clusters <= 16 ? clusters : 7;
}

/** Marks for all clusters but the main one, and for outliers. `chosen` is always drawn in full. */
export function resultMarks(result: Result, chosen?: number): Required<Marks> {
  const [main, ...others] = result.clusters;
  const most = outlinedAtMost(others.length, main?.model.lower.length ?? 2);
  const isMinor = (id: number): boolean => id > most && id !== chosen;
  return {
    regions: others.map(({ id, bins }) => ({
      bins,
      colour: clusterColour(id),
      label: `${id}`,
      isRounded: true,
      isMinor: isMinor(id),
    })),
    ellipses: others
      .filter(({ id }) => (chosen ? id === chosen : !isMinor(id)))
      .map(({ id, model }) => ({ model, colour: clusterColour(id) })),
    crosses: outlierBins(result),
  };
}
