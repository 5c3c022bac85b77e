import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { createEngine } from "../../wasm/api/index.ts";

const data = "../shared/data";
const engine = await createEngine();

describe.each(["outd2hub", "ind2aut"])("%s", (name) => {
  const open = () => engine.open(readFileSync(`${data}/tables/${name}_feature`));

  test("the original's single fits have the authors' likelihoods", async () => {
    const expected = JSON.parse(readFileSync(`${data}/reference/${name}.expected.json`, "utf8"));
    const { report } = await (await open()).analyse({ features: [1, 2], preset: "original" });
    const singles = report.result.visits
      .map(({ model }) => model)
      .filter(({ components }) => components.length === 1);
    expect(singles).toHaveLength(expected.singleFits.length);
    for (const { mean, negativeLogLikelihood } of expected.singleFits) {
      const model = singles.find(
        ({ components }) => Math.abs(components[0].mean[0] - mean[0]) < 0.05,
      );
      expect(Math.abs(model.negativeLogLikelihood - negativeLogLikelihood)).toBeLessThan(0.01);
    }
  });

  test("the default needs a fifth fewer bits than no model and than each baseline", async () => {
    const { histogram, result } = (await (await open()).analyse({ features: [1, 2] })).report;
    const { total, noModel } = result.descriptionLength;
    expect(total).toBeLessThan(0.8 * noModel);
    for (const method of ["xmeans", "gmeans", "dbscan", "sting"] as const) {
      const other = engine.analyseHistogram(histogram, { method }).result.descriptionLength;
      expect(total, method).toBeLessThan(0.8 * other.total);
    }
  });
});
