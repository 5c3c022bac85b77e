import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DuckDBInstance } from "@duckdb/node-api";
import { beforeAll, describe, expect, test } from "vitest";
import { createEngine } from "../../wasm/api/index.ts";
import { accountsCsv, ORDINARY, RING } from "../support/accounts.ts";
import { scratchFolder } from "../support/command.ts";
import { proveSql } from "../support/sql-proof.ts";

const database = await DuckDBInstance.create(":memory:", { autoinstall_known_extensions: "false" });
const duckdb = await database.connect();

proveSql("duckdb", async (folder, queries) => {
  await duckdb.run(`CREATE OR REPLACE TABLE "all rows" AS FROM '${join(folder, "full.csv")}'`);
  const results = [];
  for (const query of queries) {
    await duckdb.run(`COPY (${query}) TO '${join(folder, "result.csv")}'`);
    results.push(readFileSync(join(folder, "result.csv"), "utf8"));
  }
  return results;
});

test("the API refuses SQL for a graph, and for a selection that is none", async () => {
  const engine = await createEngine();
  const options = { dialect: "duckdb", table: "edges", selection: { kind: "outliers" } };
  const graph = await (await engine.open("1,2\n2,3\n3,1\n", { graph: "directed" })).analyse();
  await expect(graph.countsSql(options)).rejects.toThrow("computed from its edges");
  await expect(graph.whereSql(options)).rejects.toThrow("computed from its edges");

  const table = await (await engine.open(accountsCsv())).analyse();
  const misspelt = { ...options, selection: { kind: "clusters", id: 1 } };
  await expect(table.whereSql(misspelt)).rejects.toThrow("kind must be one of");
});

describe("the command", () => {
  const { path, run, json, read, write } = scratchFolder();
  const accounts = write("accounts.csv", accountsCsv());
  beforeAll(() =>
    duckdb.run(`CREATE SCHEMA shop; CREATE TABLE shop.accounts AS FROM '${path(accounts)}'`),
  );
  const query = () => run([accounts, "--sql", "duckdb", "--table", "shop.accounts"]).stdout;
  const count = async (name) => {
    await duckdb.run(`COPY (${query()}) TO '${path(name)}'`);
    return name;
  };

  test.each(["counts.csv", "counts.parquet"])("goes from a sample to %s to rows", async (name) => {
    const [counted, direct] = [json([await count(name)]), json([accounts])];
    expect(counted.digest).toBe(direct.digest);
    const [degree] = counted.explanations[1].ranges;
    expect(degree.low).toBeLessThanOrEqual(direct.explanations[1].ranges[0].low);
    expect(degree.high).toBeGreaterThanOrEqual(direct.explanations[1].ranges[0].high);

    const where = run([name, "--sql", "duckdb", "--cluster", "1"]).stdout;
    const selected = await duckdb.runAndReadAll(`SELECT id FROM shop.accounts ${where}`);
    expect(selected.getRows().length).toBe(direct.clusters[1].rows);
  });

  test("adds up files of counts that are joined end to end", async () => {
    const twice = write("twice.csv", read(await count("once.csv")).repeat(2));
    const { clusters, outliers } = json([twice]);
    expect(clusters.reduce((sum, { rows }) => sum + rows, outliers.rows)).toBe(
      2 * (ORDINARY + RING),
    );
  });

  test("refuses counts whose bins are damaged, or asked to change", async () => {
    const text = read(await count("whole.csv"));
    expect(run([write("cut.csv", text.replace("&end", ""))]).stderr).toMatch(/cut off or damaged/);
    expect(run(["whole.csv", "--bins", "20"]).stderr).toMatch(/fixed this file's bins/);
    expect(run(["whole.csv", "--scan"]).stderr).toMatch(/only the view/);
    expect(run([accounts, "--sql", "duckdb"]).stderr).toMatch(/needs --table or --cluster/);
  });

  test("--count takes any pre-counted rows", async () => {
    const rounded = "SELECT degree, round(ln(hubness), 1) AS level FROM shop.accounts";
    await duckdb.run(`COPY (${rounded}) TO '${path("rows.csv")}'`);
    await duckdb.run(
      `COPY (SELECT *, count(*) AS n FROM (${rounded}) GROUP BY ALL) TO '${path("n.csv")}'`,
    );
    expect(json(["n.csv", "--count", "n"]).digest).toBe(json(["rows.csv"]).digest);
  });
});
