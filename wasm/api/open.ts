import { createDataset } from "./dataset.ts";
import { InputError } from "./errors.ts";
import { openGraph } from "./graph/open.ts";
import type { GraphOptions } from "./graph/types.ts";
import { readTable } from "./input/index.ts";
import type { ReadOptions, Source } from "./input/types.ts";
import type { Native } from "./native.ts";
import type { Dataset } from "./types/engine.ts";

/** Opens a source as a graph if `options` ask for that or let it be guessed, else as a table. */
export async function openDataset(
  native: Native,
  source: Source,
  options: ReadOptions & GraphOptions = {},
): Promise<Dataset> {
  const { graph } = options;
  if (graph === undefined && (options.ends ?? options.edgeWeight) !== undefined) {
    throw new InputError("Ends and edge weights belong to a graph. Say which kind it is.");
  }
  return graph === undefined || graph === "none"
    ? createDataset(native, await readTable(native, source, options))
    : openGraph(native, source, options, graph);
}
