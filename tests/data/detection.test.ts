import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { gunzipSync } from "node:zlib";
import { csvParse, csvParseRows, randomLcg, randomNormal, range, rollup, shuffler, sum } from "d3";
import { describe, expect, test } from "vitest";
import { createEngine } from "../../wasm/api/index.ts";
import { scratchFolder } from "../support/command.ts";

const { json, read, write } = scratchFolder();
const data = (name) => resolve("../shared/data", name);

function textOf(name) {
  const bytes = readFileSync(data(name));
  return String(name.endsWith(".gz") ? gunzipSync(bytes) : bytes);
}

const truthOf = (name) => csvParse(textOf(name), ({ label }) => Number(label));

/** The command's JSON, with each row's cluster as `labels`. */
function analyse(file, ...options) {
  const report = json([file, ...options, "--rows", "rows.csv"]);
  const labels = csvParseRows(read("rows.csv"), ([, cluster]) => Number.parseInt(cluster, 10));
  return { ...report, labels: labels.slice(1) };
}

function f1(labels, isFound, isTrue) {
  const both = sum(labels, (label, row) => isFound(label) && isTrue(row));
  return (2 * both) / (sum(labels, isFound) + sum(labels, (_, row) => isTrue(row)));
}

function adjustedRandIndex(a, b) {
  const pairs = (n) => (n * (n - 1)) / 2;
  const pairsBy = (key) => sum(rollup(range(a.length), (rows) => pairs(rows.length), key).values());
  const [inA, inB] = [pairsBy((row) => a[row]), pairsBy((row) => b[row])];
  const byChance = (inA * inB) / pairs(a.length);
  return (pairsBy((row) => `${a[row]} ${b[row]}`) - byChance) / ((inA + inB) / 2 - byChance);
}

describe.each([
  ["outd2hub", 0.75],
  ["ind2aut", 0.9],
])("the authors' example %s", (name, leastF1) => {
  const file = data(`tables/${name}_feature`);
  const isPlanted = (row) => row < 200;

  test("has the authors' blob as a cluster with the original preset", () => {
    const blob = new Set(JSON.parse(textOf(`reference/${name}.expected.json`)).blobRows);
    const { labels, clusters } = analyse(file, "--preset", "original");
    const scores = clusters.map(({ id }) =>
      f1(
        labels,
        (label) => label === id,
        (row) => blob.has(row + 1),
      ),
    );
    expect(Math.max(...scores)).toBeGreaterThanOrEqual(0.9);
  });

  test("has the planted rows as cluster 1", () => {
    expect(f1(analyse(file).labels, (label) => label === 1, isPlanted)).toBeGreaterThanOrEqual(
      leastF1,
    );
  });

  test("has no piece of the main ridge as a cluster", async () => {
    const dataset = await (await createEngine()).open(readFileSync(file));
    const { histogram, result } = (await dataset.analyse()).report;
    const peakOfColumn = new Map();
    histogram.counts.forEach((rows, bin) => {
      const column = histogram.cells[2 * bin];
      if (rows > (histogram.counts[peakOfColumn.get(column)] ?? 0)) peakOfColumn.set(column, bin);
    });
    // The ridge is the fullest bin of each degree, as far as it holds more than a few rows.
    const ridge = [...peakOfColumn.values()].filter((bin) => histogram.counts[bin] >= 10);
    expect(ridge.map((bin) => result.labels[bin]).filter((label) => label > 1)).toEqual([]);
  });

  describe("keeps its clusters", () => {
    const rows = textOf(`tables/${name}_feature`)
      .trim()
      .split(/\r?\n/)
      .slice(1)
      .map((line) => line.split(",").map(Number));
    const labelsOf = (table) => analyse(write("variant.csv", ["x,y", ...table].join("\n"))).labels;
    const changed = (labels) => sum(labelsOf(rows), (label, row) => label !== labels[row]);

    test("in another order of rows", () => {
      const order = shuffler(randomLcg(1))(range(rows.length));
      const labels = [];
      labelsOf(order.map((row) => rows[row])).forEach((label, place) => {
        labels[order[place]] = label;
      });
      expect(changed(labels)).toBe(0);
    });

    test.each([
      [1, 1000],
      [1, 2.54],
      [60, 1],
    ])("in units times %d and %d", (a, b) => {
      expect(changed(labelsOf(rows.map(([x, y]) => [a * x, b * y])))).toBe(0);
    });

    test.each([
      [3, 1e-100],
      [1e9, 1e-4],
      [3, 1e12],
    ])("beside one row at %d, %d", (x, y) => {
      expect(changed(labelsOf([...rows, [x, y]]))).toBe(0);
    });
  });
});

test.each(["x2,x3", "x1,x2,x3"])("odds_http on %s has the attacks as cluster 1", (features) => {
  const truth = truthOf("tables/odds_http.labels.csv.gz");
  const { labels } = analyse(data("tables/odds_http.csv.gz"), "--features", features);
  expect(
    f1(
      labels,
      (label) => label === 1,
      (row) => truth[row] === 1,
    ),
  ).toBeGreaterThanOrEqual(0.95);
});

test("twitter_cresci2015 has the humans as its main cluster and the bots in the others", () => {
  const isBot = truthOf("tables/twitter_cresci2015.labels.csv");
  const file = data("tables/twitter_cresci2015.csv");
  const { labels, clusters } = analyse(file, "--features", "friends_count,followers_count");
  expect(sum(labels, (label, row) => label === 0 && !isBot[row])).toBeGreaterThan(
    clusters[0].rows / 2,
  );
  expect(
    f1(
      labels,
      (label) => label > 0,
      (row) => isBot[row] === 1,
    ),
  ).toBeGreaterThanOrEqual(0.85);
});

test.each([
  ["sipu_s1", 15],
  ["sipu_unbalance", 8],
])("%s has %d clusters", (name, count) => {
  const { labels, clusters } = analyse(data(`clustering/${name}.data.gz`));
  expect.soft(clusters.length).toBe(count);
  expect(
    adjustedRandIndex(labels, truthOf(`clustering/${name}.labels.csv`)),
  ).toBeGreaterThanOrEqual(0.9);
});

test("degrees_flickr-growth has at most 3 clusters", () => {
  expect(json([data("tables/degrees_flickr-growth.csv.gz")]).clusters.length).toBeLessThanOrEqual(
    3,
  );
});

test("earthquakes-23k has no stripes", async () => {
  const dataset = await (await createEngine()).open(textOf("tables/earthquakes-23k.csv"));
  const { histogram, result } = (await dataset.analyse({ features: ["Magnitude", "Latitude"] }))
    .report;
  const columnOf = (bin) => histogram.cells[2 * bin];
  const filled = new Set(range(histogram.counts.length).map(columnOf));
  const { edges } = histogram.axes[0];
  expect(
    range(edges.length - 1).filter((column) => edges[column] < 8 && !filled.has(column)),
  ).toEqual([]);
  const isStripe = ({ bins }) => bins.length > 3 && new Set(bins.map(columnOf)).size === 1;
  expect(result.clusters.filter(isStripe).length).toBe(0);
});

test.each([1, 2, 3, 4, 5])("300 Gaussian rows of seed %d are one cluster", (seed) => {
  const normal = randomNormal.source(randomLcg(seed))();
  const rows = range(300).map(() => [normal(), normal()]);
  const { clusters, outliers } = json([write("gaussian.csv", ["x,y", ...rows].join("\n"))]);
  expect(clusters.length).toBe(1);
  expect(outliers.rows).toBeLessThan(9);
});
