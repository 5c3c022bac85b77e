import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { mean } from "d3";
import { afterAll, beforeAll, expect, test } from "vitest";

const SEEDS = ["1", "2", "3"];
const GRAPHS = [
  "soc-Epinions1.tensor.gz",
  "soc-Slashdot0811.txt.gz",
  "wiki-Vote.txt",
  "yelpchi.txt.gz",
].map((name) => `../shared/data/graphs/${name}`);
const timeout = 1_200_000;

const folder = mkdtempSync(join(tmpdir(), "eaglemine-quality-"));
const run = async (script, ...args) =>
  (await promisify(execFile)(process.execPath, [`../shared/quality/${script}`, ...args])).stdout;

beforeAll(() =>
  Promise.all(
    SEEDS.map(async (seed) => {
      await run("make-table-cases.mjs", join(folder, `tables-${seed}`), seed);
      await run("make-graph-cases.mjs", join(folder, `graphs-${seed}`), seed, ...GRAPHS);
    }),
  ),
);
afterAll(() => rmSync(folder, { recursive: true }));

/** The scorer's figures for the command, as means over the seeds. */
async function scored(kind, ...options) {
  const command = [process.execPath, "build/package/cli.js", "--no-explain", ...options];
  const scores = await Promise.all(
    SEEDS.map(async (seed) =>
      JSON.parse(await run("score.mjs", join(folder, `${kind}-${seed}`), ...command)),
    ),
  );
  const names = ["f1", "found", "foundInTop3", "falsePerCase", "outlierShare", "failed"];
  const figures = Object.fromEntries(
    names.map((name) => [name, mean(scores, (score) => score[name])]),
  );
  console.log(kind, ...options, JSON.stringify(figures));
  expect(figures.failed).toBe(0);
  return figures;
}

test("groups planted in tables are found", { timeout }, async () => {
  const figures = await scored("tables");
  expect(figures.f1).toBeGreaterThanOrEqual(0.88);
  expect(figures.foundInTop3).toBeGreaterThanOrEqual(0.87);
  expect(figures.falsePerCase).toBeLessThanOrEqual(0.05);
  expect(figures.outlierShare).toBeLessThanOrEqual(0.01);
});

test("blocks planted in graphs are found by out-degree and hubness", { timeout }, async () => {
  const figures = await scored("graphs");
  expect(figures.f1).toBeGreaterThanOrEqual(0.7);
  expect(figures.foundInTop3).toBeGreaterThanOrEqual(0.65);
});

test("blocks planted in graphs are found by a scan", { timeout }, async () => {
  const figures = await scored("graphs", "--scan", "--side", "source");
  expect(figures.f1).toBeGreaterThanOrEqual(0.8);
  expect(figures.foundInTop3).toBeGreaterThanOrEqual(0.8);
});
