import { createEngine } from "../../wasm/api/index.ts";

const engine = await createEngine();

/** Opens `source` and analyses `features`. Gives each row as its id, then its other cells. */
export async function cellsOf(source, features, options = {}) {
  const dataset = await engine.open(source, options);
  const analysis = await dataset.analyse({ features });
  const { info } = dataset;
  const columns = info.columns
    .map(({ name }) => name)
    .filter((name) => name !== analysis.report.id);
  const { rows } = await analysis.rows({ columns, limit: info.rows });
  dataset.close();
  return { info, rows: rows.map(({ id, cells }) => [id, ...cells]) };
}
