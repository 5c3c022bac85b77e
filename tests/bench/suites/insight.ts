import { DuckDBInstance } from "@duckdb/node-api";
import { randomLcg, randomNormal } from "d3";
import { createEngine } from "../../../wasm/api/index.ts";
import { wideCsv } from "../../support/wide-table.ts";
import type { Bench } from "../harness.ts";

/** One crowd and a 15 × 14 grid of small groups, with an id and two other columns to search. */
function manyClusters(rows: number): string {
  const random = randomLcg(0.2);
  const normal = randomNormal.source(random)();
  const lines = ["id,x,y,age,city"];
  for (let row = 0; row < rows; row++) {
    const group = row % 10 === 0 ? (row / 10) % 210 : -1;
    const [x, y] =
      group < 0
        ? [-3 + normal() / 2, 7 + 2 * normal()]
        : [(group % 15) + normal() / 20, Math.floor(group / 15) + normal() / 20];
    const age = Math.round(40 + 9 * normal());
    lines.push(`u${row},${x.toFixed(3)},${y.toFixed(3)},${age},city${Math.floor(50 * random())}`);
  }
  return lines.join("\n");
}

export default async function (bench: Bench): Promise<void> {
  const engine = await createEngine();
  const wide = wideCsv(200_000, 20);
  // A dataset remembers its scan, so each run has its own.
  const datasets = [await engine.open(wide), await engine.open(wide), await engine.open(wide)];
  let firstResult = 0;
  await bench.time(
    "Scan 20 columns × 200,000 rows",
    async () => {
      const start = performance.now();
      firstResult = 0;
      await datasets.pop()?.scan({ onScan: () => (firstResult ||= performance.now() - start) });
    },
    { runs: 3, target: "≤ 5,000 ms" },
  );
  bench.record("  its first ranking", firstResult, "ms");

  const planted = await (await engine.open(wide)).analyse({ features: ["visits", "spend"] });
  await bench.time("Explain, 200,000 rows × 26 columns", () => planted.explain(), { runs: 3 });
  await bench.time("Known labels, 200,000 rows", async () =>
    engine.scoreTruth(await planted.truth({ column: "bot" }), planted.report.result),
  );

  const crowded = await (await engine.open(manyClusters(2e6))).analyse({ features: ["x", "y"] });
  const label = `Explain ${crowded.report.result.clusters.length} clusters, 2M rows × 5 columns`;
  await bench.time(label, () => crowded.explain(), { runs: 3 });
  await bench.time("  without coarser and finer bins", () => crowded.explain({ stability: false }));

  const duckdb = await (await DuckDBInstance.create()).connect();
  await duckdb.run(
    "CREATE TABLE t AS SELECT random() * 19 - 5 AS x, random() * 14 AS y FROM range(20000000)",
  );
  const sql = await crowded.countsSql({ dialect: "duckdb", table: "t" });
  await bench.time("DuckDB counts 20M rows with the query", () => duckdb.runAndReadAll(sql), {
    runs: 3,
  });
}
