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

/** Outlines, badges and ellipses for all clusters but the main one, and crosses for outliers. */
export function resultMarks(result: Result): Required<Marks> {
  const others = result.clusters.filter(({ id }) => id > 0);
  return {
    regions: others.map(({ id, bins }) => ({
      bins,
      colour: clusterColour(id),
      label: `${id}`,
      isRounded: true,
    })),
    ellipses: others.map(({ id, model }) => ({ model, colour: clusterColour(id) })),
    crosses: outlierBins(result),
  };
}
