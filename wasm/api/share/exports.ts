import { settingGuide } from "../setting-guide.ts";
import type { Report } from "../types/report.ts";
import type { Method, Settings } from "../types/settings.ts";
import { counted } from "../wording.ts";
import { RELEASE } from "./save.ts";

const CITATION =
  "Wenjie Feng, Shenghua Liu, Christos Faloutsos, Bryan Hooi, Huawei Shen and Xueqi Cheng. " +
  "Beyond Outliers and on to Micro-clusters: Vision-Guided Anomaly Detection. PAKDD 2019.";

const methodNames: Record<Method, string> = {
  eaglemine: "EagleMine (Feng et al. 2019)",
  "eaglemine-dm": "EagleMine with untruncated Gaussians (Feng et al. 2019)",
  xmeans: "X-means",
  gmeans: "G-means",
  dbscan: "DBSCAN",
  sting: "STING",
};

/** For `JSON.stringify`, which would write a typed array as an object. */
export const withPlainArrays = (_: string, value: unknown): unknown =>
  ArrayBuffer.isView(value) ? Array.from(value as Float64Array) : value;

/** The clusters, the tree and the fitted parameters. A side where nothing is cut off is null. */
export function resultJson(report: Report): string {
  const { features, rows, settings, digest, histogram, result } = report;
  const { clusters, tree, labels, scores, outlierRows, descriptionLength } = result;
  const content = {
    release: RELEASE,
    digest,
    features,
    rows,
    settings,
    clusters,
    outliers: { rows: outlierRows },
    descriptionLength,
    tree: tree.expanded,
    histogram: { ...histogram, labels, scores },
  };
  return JSON.stringify(content, withPlainArrays);
}

/** A paragraph for a paper's methods section. `preset` holds the values of the report's preset. */
export function methodsParagraph(report: Report, preset: Settings): string {
  const { histogram, result, rows, settings } = report;
  const axes = histogram.axes.map(({ scale, edges }, axis) => {
    const range = report.ranges[axis];
    const limits = range ? `, from ${range.low} to ${range.high}` : "";
    return `${report.features[axis]} (${counted(edges.length - 1, `${scale}-scale bin`)}${limits})`;
  });
  const changes = (Object.keys(settingGuide) as (keyof Settings)[])
    .filter((name) => name !== "method" && settings[name] !== preset[name])
    .map((name) => `${name} = ${settings[name]}`);
  const others = result.clusters.slice(1);
  const otherRows = others.reduce((sum, cluster) => sum + cluster.rows, 0);
  const list = new Intl.ListFormat("en-GB");

  const sentences = [
    `We counted ${counted(rows.used, "row")} into a histogram of ${list.format(axes)}.`,
    rows.skipped > 0 && `We left out ${counted(rows.skipped, "row")}, unusable or out of range.`,
    report.count && `Each row stood for as many as its value of ${report.count}.`,
    `We clustered the histogram by ${methodNames[settings.method]}, as implemented in EagleMine ` +
      `for the browser ${RELEASE}, with the "${report.preset}" preset` +
      `${changes.length > 0 ? `, except for ${list.format(changes)}` : ""}.`,
    report.weight && `Suspiciousness was weighted by each cluster's mean ${report.weight}.`,
    `Besides the main cluster, this found ${counted(others.length, "cluster")} ` +
      `(${counted(otherRows, "row")}) and ${counted(result.outlierRows, "outlier")}.`,
    `The result's SHA-256 digest is ${report.digest}.`,
  ];
  return `${sentences.filter(Boolean).join(" ")}\n\n${CITATION}\n`;
}
