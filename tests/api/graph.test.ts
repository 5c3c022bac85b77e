import { openAsBlob } from "node:fs";
import { expect, test } from "vitest";
import { createEngine } from "../../wasm/api/index.ts";
import { debianDependencies } from "../../web/graph/samples/debian.ts";
import { RINGS, reviewNetwork } from "../../web/graph/samples/reviews.ts";

const engine = await createEngine();
const reviews = await engine.open(reviewNetwork(), { graph: "auto" });
const small = () => engine.open("a,b\n1,1\n1,2\n2,2\n3,2\n", { graph: "bipartite" });

async function csvOf(analysis, options = {}) {
  const chunks = [];
  for await (const chunk of analysis.csv(options)) chunks.push(chunk);
  return Buffer.concat(chunks).toString().trim().split("\n");
}

async function clusterOf(analysis, id) {
  const [{ cluster }] = await analysis.find(id);
  return { kind: "cluster", id: cluster };
}

test("a view holds the nodes that it applies to, and their degree is its weight", async () => {
  const dataset = await small();
  const sources = await dataset.analyse();
  expect(sources.report).toMatchObject({
    features: ["out_degree", "hubness"],
    weight: "out_degree",
    rows: { read: 3, used: 3, skipped: 0 },
    graph: { side: "source" },
  });
  const targets = await dataset.analyse({ side: "target" });
  expect(targets.report).toMatchObject({ features: ["in_degree", "authority"], rows: { read: 2 } });
  expect((await csvOf(sources)).map((line) => line.split(",")[0])).toEqual(["id", "1", "2", "3"]);
});

test("a view of both sides says which side each id is on", async () => {
  const lines = await csvOf(await (await small()).analyse({ features: ["degree"] }));
  expect(lines[0]).toBe("id,cluster,score,degree,side");
  expect(lines.filter((line) => line.startsWith("1,")).map((line) => line.slice(-8))).toEqual([
    "2,source",
    "1,target",
  ]);
});

test("features are computed on demand, and report their convergence", async () => {
  const dataset = await small();
  const computed = () => dataset.info.columns.filter((c) => c.hasNumbers).map(({ name }) => name);
  expect(computed()).toEqual([]);
  const { report } = await dataset.analyse({ features: ["pagerank", "hubness_2"] });
  expect(computed()).toEqual(["out_degree", "pagerank", "hubness_2"]);
  expect(report.graph.convergence).toMatchObject([
    { feature: "pagerank", converged: true },
    { feature: "hubness_2", converged: true },
  ]);
});

test("refusals name the cause", async () => {
  const dataset = await small();
  const analyse = (...features) => dataset.analyse({ features });
  await expect(analyse("out_degree", "authority")).rejects.toThrow(/only the targets/);
  await expect(analyse("hubs")).rejects.toThrow(/no feature "hubs".*hubness/);
  dataset.close();
  await expect(analyse("degree")).rejects.toThrow(/closed/);
  const table = await (await engine.open("x,y\n1.5,2\n2.5,7\n3.1,3\n")).analyse();
  await expect(table.block({ kind: "all" })).rejects.toThrow(/Open the file as a graph/);
});

test.each(RINGS)("the sample's $prefix ring is a cluster of its own", async (ring) => {
  const analysis = await reviews.analyse();
  const selection = await clusterOf(analysis, `${ring.prefix}1`);
  const { rows } = await analysis.rows({ selection, limit: 1000 });
  const hits = rows.filter(({ id }) => id.startsWith(ring.prefix)).length;
  expect((2 * hits) / (rows.length + ring.accounts)).toBeGreaterThan(0.85);
  expect(selection.id).toBeLessThanOrEqual(RINGS.length);
});

test("a ring's block is its products, and both sides can be exported", async () => {
  const analysis = await reviews.analyse();
  const selection = await clusterOf(analysis, "masked1");
  const block = await analysis.block(selection);
  expect(block.shared).toBe(180);
  expect(block.density).toBeCloseTo(0.4, 1);
  expect(block.graphDensity).toBeLessThan(0.001);
  const [header, ...shared] = (await analysis.blockCsv(selection, "shared")).trim().split("\n");
  expect(header).toBe("id,links,degree");
  expect(shared.filter((line) => line.startsWith("masked-product"))).toHaveLength(180);
  const edges = (await analysis.blockCsv(selection, "edges")).trim().split("\n");
  expect(edges).toHaveLength(block.edges + 1);
  expect(edges[1]).toMatch(/^masked\d+,masked-product\d+$/);
});

test("an exported name is never a formula", async () => {
  const analysis = await (
    await engine.open("from,to\na,=A1\nb,=A1\n", { graph: "auto" })
  ).analyse();
  expect(await analysis.blockCsv({ kind: "all" }, "shared")).toContain("'=A1,2,2");
  expect(await analysis.blockCsv({ kind: "all" }, "edges")).toContain("a,'=A1");
});

test("a scan covers both sides, or the one asked for", async () => {
  const sidesOf = ({ ranking }) => new Set(ranking.map(({ features }) => features[0]));
  expect(sidesOf(await reviews.scan())).toEqual(new Set(["out_degree", "in_degree"]));
  expect(sidesOf(await reviews.scan({ side: "target" }))).toEqual(new Set(["in_degree"]));
});

test("Debian's cross-compilers form a micro-cluster", async () => {
  const text = await debianDependencies(await openAsBlob("web/graph/samples/debian.bin"));
  const dataset = await engine.open(text, { graph: "auto" });
  expect(dataset.info.graph.counts.edges).toBeGreaterThan(250_000);
  const analysis = await dataset.analyse({ features: ["out_degree", "triangles"] });
  expect(analysis.report.result.clusters[1].kind).toBe("micro");
  const { rows } = await analysis.rows({ selection: { kind: "cluster", id: 1 }, limit: 1000 });
  const compilers = rows.filter(({ id }) => id.includes("-linux-gnu"));
  expect(compilers.length).toBeGreaterThan(rows.length / 2);
});
