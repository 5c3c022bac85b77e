import { readFileSync } from "node:fs";
import { csvParseRows, range } from "d3";
import { describe, expect, test } from "vitest";
import { createEngine } from "../../wasm/api/index.ts";

const engine = await createEngine();

const unitAxis = (bins) => ({
  scale: "linear",
  edges: Float64Array.from(range(bins + 1)),
  widths: new Float64Array(bins).fill(1),
  breaks: new Int32Array(),
  step: 0,
  isDegree: false,
});

describe.each([
  ["outd2hub", [24, 278, 354]],
  ["ind2aut", [11, 13, 16, 18, 116, 162, 184]],
])("the authors' histogram of %s", (name, sizes) => {
  const read = (suffix) => readFileSync(`../shared/data/reference/${name}.${suffix}`, "utf8");
  const expected = JSON.parse(read("expected.json"));
  const bins = csvParseRows(read("histogram.csv"), (row) => row.map(Number)).slice(1);
  const histogram = {
    axes: expected.shape.map(unitAxis),
    cells: Uint16Array.from(bins.flatMap((bin) => bin.slice(0, 2))),
    counts: Float64Array.from(bins, ([, , count]) => count),
    weights: new Float64Array(),
  };
  const { result } = engine.analyseHistogram(histogram, engine.presetSettings("original"));
  const islands = result.tree.expanded.slice(1);
  const cellsOf = (list) => [...list].sort((a, b) => a - b).map((bin) => bins[bin].slice(0, 2));

  test("gives their islands bin for bin", () => {
    const found = islands.map(({ parent, level, bins: core, ring }) => ({
      parent: islands.findIndex(({ id }) => id === parent),
      level: level.toFixed(1),
      core: cellsOf(core),
      expanded: cellsOf([...core, ...ring]),
    }));
    expect(found.map(({ expanded }) => expanded.length).sort((a, b) => a - b)).toEqual(sizes);
    expect(found).toEqual(
      expected.islands.map(({ parent, level, core, expanded }) => ({
        parent: expected.islands.findIndex(({ id }) => id === parent),
        level: level.toFixed(1),
        core,
        expanded,
      })),
    );
  });

  test("gives their likelihood for each single fit", () => {
    for (const { island, negativeLogLikelihood } of expected.singleFits) {
      const { id } = islands[expected.islands.findIndex((other) => other.id === island)];
      const { model } = result.visits.find((visit) => visit.island === id);
      expect(Math.abs(model.negativeLogLikelihood - negativeLogLikelihood)).toBeLessThan(0.01);
    }
  });
});
