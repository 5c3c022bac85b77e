import type { Dataset } from "../../wasm/api/index.ts";

/** One feature of the nodes that it describes, or of `side`, by name. */
export async function nodeFeature(dataset: Dataset, feature: string, side?: "all") {
  const analysis = await dataset.analyse({ features: [feature], side });
  const { rows } = await analysis.rows({ limit: analysis.report.rows.read });
  return new Map(rows.map(({ id, cells }) => [id, Number(cells[0])]));
}
