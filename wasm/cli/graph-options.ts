import type { Option } from "./options.ts";

export const graphOptionGroup: Record<string, Option> = {
  graph: {
    value: ["directed", "undirected", "bipartite", "auto"],
    help: "Read the rows as edges, and analyse the nodes. --weight then names the edges' weights.",
  },
  ends: { value: "A,B", help: "The columns of source and target." },
  side: { value: ["source", "target"], help: "Keep the view or the scan to one side." },
  shared: { value: "OUT.csv", help: "Write the nodes that the nodes of --cluster share." },
  block: { value: "OUT.csv", help: "Write the edges between --cluster and those nodes." },
};
