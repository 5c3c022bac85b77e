// Sorting, paging and finding rows of a finished analysis, at the usual size and ten times that.
import { createEngine, type RowOrder } from "../../../wasm/api/index.ts";
import type { Bench } from "../harness.ts";
import { madeAccounts } from "../made-tables.ts";

const ORDERS: Record<string, RowOrder["by"]> = {
  score: "score",
  "a feature": { column: "hubness" },
  id: "id",
};

async function browse(bench: Bench, size: string, file: File): Promise<void> {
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
}

export default async function (bench: Bench): Promise<void> {
  for (const rows of [500_000, 5_000_000]) {
    await browse(bench, `${rows.toLocaleString("en")} rows`, madeAccounts(rows, 2));
  }
}
