import { openAsBlob, readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { max, sum } from "d3";
import { expect, test } from "vitest";
import { createEngine } from "../../wasm/api/index.ts";
import { runIgraph } from "../bench/igraph.ts";
import { nodeFeature } from "../support/node-features.ts";

const DATA = "../shared/data";
const engine = await createEngine();
const open = async (file, graph) => engine.open(await openAsBlob(`${DATA}/${file}`), { graph });
const unzipped = (file) => gunzipSync(readFileSync(`${DATA}/graphs/${file}`)).toString();

test.each([
  ["as-caida20070917.txt", "undirected", 36_406],
  ["bitcoin_otc.csv", "directed", 35_592],
  ["ca-CondMat.mtx", "undirected", 91_286],
  ["corescope_example.tsv.gz", "undirected", 367_662],
  ["email-Enron.txt.gz", "undirected", 367_662],
  ["gowalla.txt.gz", "undirected", 950_327],
  ["out.opsahl-usairport", "directed", 28_236],
  ["soc-Epinions1.tensor.gz", "directed", 508_837],
  ["soc-Slashdot0811.txt.gz", "undirected", 469_180],
  ["wiki-Vote.txt", "directed", 103_689],
  ["yelpchi.txt.gz", "bipartite", 67_395],
])("%s is taken for a graph that is %s, with all %i lines", async (file, kind, lines) => {
  const dataset = await open(`graphs/${file}`, "auto");
  const { graph } = dataset.info;
  expect(graph.kind).toBe(kind);
  expect(graph.counts.edges + graph.counts.repeatedEdges + graph.counts.selfLoops).toBe(lines);
  const { report } = await dataset.analyse();
  expect(report.rows.skipped).toBe(0);
  expect(report.graph.convergence.map(({ converged }) => converged)).toEqual([true, true]);
  dataset.close();
});

const tables = ["tables", "clustering"].flatMap((folder) =>
  readdirSync(`${DATA}/${folder}`).map((file) => `${folder}/${file}`),
);

test.each([...tables, "graphs/corescope_example.coreA.tsv.gz"])(
  "%s stays a table",
  async (file) => {
    const dataset = await open(file, "auto");
    expect(dataset.info.graph).toBeUndefined();
    dataset.close();
  },
);

test.each([
  ["email-Enron.txt.gz", 727_044],
  ["gowalla.txt.gz", 2_273_138],
])("%s has %i triangles", async (file, triangles) => {
  const dataset = await open(`graphs/${file}`, "undirected");
  expect(sum((await nodeFeature(dataset, "triangles")).values()) / 3).toBe(triangles);
  dataset.close();
});

test("degree and coreness equal CoreScope's", async () => {
  const dataset = await open("graphs/corescope_example.tsv.gz", "undirected");
  const [, ...lines] = unzipped("corescope_example.coreA.tsv.gz").trim().split(/\r?\n/);
  const rows = lines.map((line) => line.split("\t"));
  for (const [feature, field] of [
    ["coreness", 3],
    ["degree", 4],
  ]) {
    const found = await nodeFeature(dataset, feature);
    expect(found.size).toBe(rows.length);
    expect(rows.filter((row) => found.get(row[1]) !== Number(row[field]))).toEqual([]);
  }
  dataset.close();
});

test.each([
  ["soc-Epinions1.tensor.gz", "directed", ["hubness", "authority"]],
  ["gowalla.txt.gz", "undirected", ["hubness"]],
])("%s agrees with igraph to 1e-6", { timeout: 600_000 }, async (file, kind, vectors) => {
  const peer = runIgraph(unzipped(file), kind).features;
  const dataset = await open(`graphs/${file}`, kind);
  for (const feature of [...vectors, "coreness"]) {
    const found = await nodeFeature(dataset, feature, "all");
    expect(max(found, ([id, value]) => Math.abs(value - peer[feature][id]))).toBeLessThan(1e-6);
  }
  // igraph also has a node for each id that the file skips, which takes a share of the ranks.
  const ranks = await nodeFeature(dataset, "pagerank");
  const share = sum(ranks.keys(), (id) => peer.pagerank[id]);
  const errors = [...ranks].map(([id, rank]) => Math.abs((rank * share) / peer.pagerank[id] - 1));
  expect(max(errors)).toBeLessThan(1e-6);
  dataset.close();
});
