// Row lookup and export, through the API and the command, at the usual size and ten times that.
import { execFileSync } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import manifest from "../../../package.json";
import { createEngine, type RowOrder } from "../../../wasm/api/index.ts";
import type { Bench } from "../harness.ts";
import { madeAccounts } from "../made-tables.ts";

const ORDERS: Record<string, RowOrder["by"]> = {
  score: "score",
  "a feature": { column: "hubness" },
  id: "id",
};

async function throughApi(bench: Bench, size: string, file: File): Promise<string> {
  const dataset = await (await createEngine()).open(file);
  const analysis = await dataset.analyse();
  const [{ id }] = (await analysis.rows({ offset: dataset.info.rows - 1 })).rows;
  // Each run asks for another order than the last, so that none is answered from the cache.
  let descending = false;
  const order = (by: RowOrder["by"]): RowOrder => {
    descending = !descending;
    return { by, descending };
  };
  const selection = { kind: "cluster", id: 1 } as const;
  await bench.time(`${size}: first page of cluster 1`, () =>
    analysis.rows({ selection, order: order("score") }),
  );
  for (const [name, by] of Object.entries(ORDERS)) {
    await bench.time(
      `${size}: first page of all, by ${name}`,
      () => analysis.rows({ order: order(by) }),
      { runs: 3 },
    );
  }
  let offset = 0;
  await bench.time(`${size}: next page`, () => {
    offset += 100;
    return analysis.rows({ order: { by: "id", descending }, offset });
  });
  await bench.time(`${size}: find an id`, () => analysis.find(id));
  const drain = async (): Promise<void> => {
    for await (const _ of analysis.csv());
  };
  await bench.time(`${size}: CSV of all rows`, drain, { runs: 3 });
  dataset.close();
  return id;
}

export default async function (bench: Bench): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), "eaglemine-"));
  const input = join(folder, "accounts.csv");
  const command = (label: string, ...options: string[]): Promise<number> =>
    bench.time(
      label,
      () => execFileSync(process.execPath, [manifest.bin.eaglemine, input, ...options]),
      { runs: 3 },
    );
  try {
    await bench.time("node with an empty script", () => execFileSync(process.execPath, ["-e", ""]));
    await writeFile(input, madeAccounts(1000, 2).stream());
    await command("1,000 rows: eaglemine FILE");
    for (const rows of [500_000, 5_000_000]) {
      const size = `${rows.toLocaleString("en")} rows`;
      const file = madeAccounts(rows, 2);
      await writeFile(input, file.stream());
      const id = await throughApi(bench, size, file);
      await command(`${size}: eaglemine FILE`);
      await command(`${size}: eaglemine FILE --find ID`, "--find", id);
      await command(`${size}: eaglemine FILE --rows OUT.csv`, "--rows", join(folder, "rows.csv"));
    }
  } finally {
    await rm(folder, { recursive: true });
  }
}
