import { greatest, sum } from "d3";
import { type HistogramReport, MAIN_CLUSTER, OUTLIER_LABEL } from "../../../wasm/api/index.ts";
import { coordinate } from "../../charts/projection.ts";
import { formatCount, formatShare, plural } from "../../format.ts";
import { type Counts, LINES } from "./world.ts";

/** What the method made of some planted rows. */
export interface Fate {
  isFound: boolean;
  /** The cluster that they were found as or, if they were not, the label that most of them got. */
  label: number;
  /** The planted rows with that label, all planted rows, and all rows with that label. */
  shared: number;
  planted: number;
  labelled: number;
}

/** A group is found if a cluster other than the main one matches it with an F1 of 0.5 or more. */
export function fateOf(counts: Counts, { histogram, result }: HistogramReport): Fate {
  const rowsByLabel = new Map<number, number>();
  result.labels.forEach((label, bin) => {
    const cell = coordinate(histogram, bin, 0) * LINES + coordinate(histogram, bin, 1);
    rowsByLabel.set(label, (rowsByLabel.get(label) ?? 0) + (counts.get(cell) ?? 0));
  });
  const planted = sum(counts.values());
  const fates = Array.from(rowsByLabel, ([label, shared]): Fate => {
    const labelled = result.clusters[label]?.rows ?? result.outlierRows;
    const isFound = label > MAIN_CLUSTER && (2 * shared) / (planted + labelled) >= 0.5;
    return { isFound, label, shared, planted, labelled };
  });
  return (
    fates.find(({ isFound }) => isFound) ??
    greatest(fates, ({ shared }) => shared) ?? {
      isFound: false,
      label: 0,
      shared: 0,
      planted,
      labelled: 0,
    }
  );
}

export function describeFate({ isFound, label, shared, planted, labelled }: Fate): string {
  if (planted === 0) return "It lies off the map.";
  const share = formatShare(shared / planted);
  if (label === OUTLIER_LABEL) return `${share} of its rows are outliers.`;
  if (label === MAIN_CLUSTER) return `${share} of its rows are in the main cluster.`;
  return isFound
    ? `Cluster ${label} has ${formatCount(shared)} of its rows, and ${plural(labelled - shared, "other")}.`
    : `${share} of its rows are in cluster ${label}, with ${plural(labelled - shared, "other")}.`;
}
