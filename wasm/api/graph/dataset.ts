import { createDataset } from "../dataset.ts";
import { InputError } from "../errors.ts";
import { columnIndex } from "../input/index.ts";
import type { ColumnRef } from "../input/types.ts";
import type { Native } from "../native.ts";
import type { Analysis, Dataset } from "../types/engine.ts";
import type { AnalyseOptions } from "../types/report.ts";
import type { Network } from "./network.ts";
import { NodeTable } from "./nodes.ts";
import type { GraphInfo, NodeView, Side } from "./types.ts";

const DEGREES: Record<Side, string> = { all: "degree", source: "out_degree", target: "in_degree" };

interface Nodes {
  table: NodeTable;
  dataset: Dataset;
}

/** Sends each analysis to the table of the nodes that its features describe. */
export function createGraphDataset(native: Native, network: Network, graph: GraphInfo): Dataset {
  const opened = new Map<string, Nodes>();
  let isClosed = false;

  function nodesOf({ side, features }: NodeView): Nodes {
    const later = features.filter((name) => /_\d+$/.test(name)).sort();
    const key = [side, ...later].join();
    let nodes = opened.get(key);
    if (!nodes) {
      const table = new NodeTable(network, side, later, graph);
      nodes = { table, dataset: createDataset(native, table) };
      opened.set(key, nodes);
    }
    return nodes;
  }

  const usualView = (side: Side | undefined): NodeView =>
    graph.views.find((view) => side === undefined || view.side === side) ?? {
      side: "all",
      features: ["degree", "neighbor_degree"],
    };
  let latest = nodesOf(usualView(undefined));

  function nameOf(column: ColumnRef): string {
    if (!/^\d+$/.test(String(column))) return String(column);
    const { columns } = latest.table.info;
    return columns[columnIndex(columns, column)]?.name ?? "";
  }

  async function analyse(options: AnalyseOptions = {}): Promise<Analysis> {
    if (isClosed) throw new InputError("The dataset is closed. Open its file again.");
    const features = options.features?.map(nameOf) ?? usualView(options.side).features;
    const side = network.sideOf(features, options.side);
    const nodes = nodesOf({ side, features });
    const weight = options.weight ?? DEGREES[side];
    const analysis = await nodes.dataset.analyse({ ...options, side: undefined, features, weight });
    const convergence = features.flatMap((name) => nodes.table.convergence.get(name) ?? []);
    analysis.report.graph = { side, convergence };
    latest = nodes;
    if (graph.kind !== "bipartite" || side !== "all") return analysis;
    // Here an id alone does not name a node.
    return {
      ...analysis,
      csv: ({ columns = features, ...rest } = {}) =>
        analysis.csv({ ...rest, columns: [...new Set([...columns, "side"])] }),
    };
  }

  return {
    get info() {
      return latest.table.info;
    },
    analyse,
    close() {
      if (isClosed) return;
      isClosed = true;
      for (const { dataset } of opened.values()) dataset.close();
      network.delete();
    },
  };
}
