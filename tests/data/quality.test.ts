import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { mean } from "d3";
import { expect, onTestFinished, test } from "vitest";

const node = (...args) =>
  execFileSync(process.execPath, args, { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] });

test("planted groups in tables are found, over seeds 1 to 3", () => {
  const folder = mkdtempSync(join(tmpdir(), "eaglemine-quality-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const scores = ["1", "2", "3"].map((seed) => {
    const cases = join(folder, seed);
    node("../shared/quality/make-table-cases.mjs", cases, seed);
    return JSON.parse(
      node("../shared/quality/score.mjs", cases, process.execPath, "build/package/cli.js"),
    );
  });
  const figures = Object.fromEntries(
    ["f1", "found", "foundInTop3", "falsePerCase", "outlierShare", "failed"].map((name) => [
      name,
      mean(scores, (score) => score[name]),
    ]),
  );
  console.log(figures);
  expect(figures.failed).toBe(0);
  expect(figures.f1).toBeGreaterThanOrEqual(0.88);
  expect(figures.foundInTop3).toBeGreaterThanOrEqual(0.87);
  expect(figures.falsePerCase).toBeLessThanOrEqual(0.05);
  expect(figures.outlierShare).toBeLessThanOrEqual(0.01);
});
