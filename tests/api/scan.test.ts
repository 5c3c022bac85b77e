import { expect, test } from "vitest";
import { createEngine } from "../../wasm/api/index.ts";
import { scratchFolder } from "../support/command.ts";
import { wideCsv } from "../support/wide-table.ts";

const engine = await createEngine();
const text = wideCsv();
const featuresOf = async (csv) => (await (await engine.open(csv)).analyse()).report.features;

test("ranks every pair of measures, with the planted one first and analysed", async () => {
  const { ranking, pairs } = await (await engine.open(text)).scan();
  expect([ranking.length, pairs]).toEqual([45, 45]);
  expect(ranking[0].features).toEqual(["visits", "spend"]);
  const scores = ranking.map(({ score }) => score);
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));
  const scanned = new Set(ranking.flatMap(({ features }) => features));
  for (const name of ["name", "line", "version", "bot", "stars", "city"]) {
    expect(scanned).not.toContain(name);
  }
  const { report } = await (await engine.open(text)).analyse();
  expect(report.features).toEqual(["visits", "spend"]);
  expect(report.digest).toBe(ranking[0].report.digest);
});

test("gives the same ranking when another engine scores the pairs, in any order", async () => {
  const other = await createEngine();
  let asked = 0;
  const scorePair = async (pair) => {
    await new Promise((resume) => setTimeout(resume, (7 * asked++) % 5));
    return other.scorePair(structuredClone(pair));
  };
  const shared = await (await engine.open(text)).scan({ scorePair });
  expect(asked).toBe(45);
  expect(shared).toEqual(await (await engine.open(text)).scan());
});

test("fails if the other engine does, and refuses a damaged pair", async () => {
  const scorePair = async ({ fine }) =>
    engine.scorePair({ fine: { ...fine, cells: fine.cells.slice(1) } });
  await expect((await engine.open(text)).scan({ scorePair })).rejects.toThrow(/coordinate/);
});

test("scans the columns that are named, whatever they are", async () => {
  const { ranking } = await (await engine.open(text)).scan({ columns: ["stars", "age", "stars"] });
  expect(ranking.map(({ features }) => features)).toEqual([["stars", "age"]]);
});

test("reports as it goes, and stops when told to", async () => {
  const dataset = await engine.open(wideCsv(3000, 150));
  const stop = new AbortController();
  const seen = [];
  const onScan = (scan) => {
    seen.push(scan);
    stop.abort();
  };
  await expect(dataset.scan({ onScan, signal: stop.signal })).rejects.toThrow(/aborted/);
  expect(seen).toHaveLength(1);
  expect(seen[0].ranking.length).toBeLessThan(seen[0].pairs);
});

test("a quick scan names what it left out, and a full one has a limit", async () => {
  const dataset = await engine.open(wideCsv(300, 210));
  const { pairs, unscanned } = await dataset.scan({ quick: true });
  expect([pairs, unscanned.length]).toEqual([276, 186]);
  await expect(dataset.scan()).rejects.toThrow(/at most 200 columns/);
});

test("poor columns are features only for want of better", async () => {
  const table = (header, cells) =>
    [header, ...Array.from({ length: 300 }, (_, row) => cells(row).join())].join("\n");
  const measure = (row) => Math.sin(row).toFixed(4);
  expect(await featuresOf(table("n,flag,stars,x", (r) => [r, r % 2, r % 5, measure(r)]))).toEqual([
    "stars",
    "x",
  ]);
  expect(await featuresOf(table("flag,x", (row) => [row % 2, measure(row)]))).toEqual(["x"]);
  await expect(featuresOf(table("n,c", (row) => [row, 4]))).rejects.toThrow(/constant, an id or/);
  await expect(featuresOf(table("a,b", (row) => [`a${row}`, "b"]))).rejects.toThrow(/no numeric/);
});

test("--scan lists the ranking and analyses the best view", () => {
  const { run, json, write } = scratchFolder();
  const file = write("wide.csv", text);
  const { features, scan } = json([file, "--scan"]);
  expect(features).toEqual(["visits", "spend"]);
  expect(scan).toHaveLength(45);
  expect(run([file, "--scan"]).stdout).toMatch(/^1 +visits, spend +[\d,.]+ +1$/m);
  expect(run([file, "--scan", "--features", "age"]).stderr).toMatch(/not both/);
});
