// What every dialect must show on its real engine.
import { csvFormatRows, csvParseRows, randomLcg, randomNormal } from "d3";
import { beforeAll, describe, expect, test } from "vitest";
import { createEngine } from "../../wasm/api/index.ts";
import { scratchFolder } from "./command.ts";

const header = ["id", 'größe "in" `cm`', "Count", "select", "weight's", "times"];
const [, size, count, select, weight, times] = header;

/** Gaps, words, zeros, negatives and values on the edges; past row 5,000 also extreme values. */
function fullTable() {
  const normal = randomNormal.source(randomLcg(0.4))();
  const odd = ["", "NA", "NaN", "Infinity", "-Infinity", "0", "-3.5"];
  return Array.from({ length: 20_000 }, (_, row) => {
    const level = 2.5 + normal();
    const values =
      row % 50 === 0
        ? [Math.exp(-10 + 0.1 * normal()), Math.round(60 + 3 * normal())]
        : [Math.exp(level - 9 + 0.4 * normal()), Math.floor(Math.exp(level))];
    const cells = [`r${row}`, ...values, normal().toFixed(1), 1 + (row % 9), row % 4];
    if (row % 97 === 1) cells[[1, 3, 4][row % 3]] = odd[row % odd.length];
    if (row > 5000 && row % 1001 === 2) cells[1 + (row % 2)] = row % 4 < 2 ? 1e9 : -1e9;
    return cells.map(String);
  });
}

const views = {
  "two features": { features: [count, size] },
  "one feature": { features: [select] },
  "three features, counted and weighted": { features: [count, size, select], weight, count: times },
  "a range": { features: [count, size], ranges: [{ low: 3, high: 70 }, undefined] },
  "the original binning": { features: [count, size], settings: { binning: "original" } },
};

const rowsOf = ({ result }) => result.clusters.map(({ rows }) => rows);

/** `run(folder, queries)` runs them on full.csv, as the table "all rows", and returns CSV texts. */
export function proveSql(dialect, run) {
  const { path, write } = scratchFolder();
  const table = dialect === "spark" ? "`all rows`" : '"all rows"';
  const cases = {};

  beforeAll(async () => {
    const rows = [header, ...fullTable()];
    const engine = await createEngine();
    const sample = await engine.open(csvFormatRows(rows.slice(0, 5001)));
    const full = await engine.open(csvFormatRows(rows));
    write("full.csv", csvFormatRows(rows));

    const queries = [];
    for (const [name, options] of Object.entries(views)) {
      const onSample = await sample.analyse(options);
      queries.push(await onSample.countsSql({ dialect, table: "all rows" }));
      const { axes } = onSample.report.histogram;
      cases[name] = { raw: await full.analyse({ ...options, id: "id", axes }), selected: [] };
    }
    const counts = await run(path(""), queries);

    const clauses = [];
    for (const [index, [name, { settings }]] of Object.entries(views).entries()) {
      const counted = await (await engine.open(counts[index])).analyse({ settings });
      cases[name].counted = counted;
      for (let id = -1; id < counted.report.result.clusters.length; id++) {
        const selection = id < 0 ? { kind: "outliers" } : { kind: "cluster", id };
        const where = await counted.whereSql({ dialect, selection });
        clauses.push({ name, selection, where });
      }
    }
    const selects = clauses.map(({ where }) => `SELECT id FROM ${table} WHERE ${where}`);
    for (const [index, text] of (await run(path(""), selects)).entries()) {
      const ids = csvParseRows(text).slice(1).flat();
      cases[clauses[index].name].selected.push({ ...clauses[index], ids });
    }
  });

  describe.each(Object.keys(views))(`${dialect}: %s`, (name) => {
    test("counts give the same bins and clusters as the rows", () => {
      const { raw, counted } = cases[name];
      const { weights, ...histogram } = raw.report.histogram;
      expect(counted.report.histogram).toMatchObject(histogram);
      expect([...counted.report.histogram.weights]).toEqual(
        Array.from(weights, (sum) => expect.closeTo(sum, 6)),
      );
      expect(counted.report.features).toEqual(raw.report.features);
      expect(counted.report.result.labels).toEqual(raw.report.result.labels);
      expect(rowsOf(counted.report)).toEqual(rowsOf(raw.report));
    });

    test("each clause selects exactly its cluster's rows", async () => {
      const { raw, selected } = cases[name];
      expect(selected.length).toBeGreaterThan(name === "one feature" ? 1 : 2);
      for (const { selection, where, ids } of selected) {
        const { rows } = await raw.rows({ selection, limit: 20_000, columns: [] });
        expect(ids.sort()).toEqual(rows.map(({ id }) => id).sort());
        expect(await raw.whereSql({ dialect, selection })).toBe(where);
      }
    });
  });
}
