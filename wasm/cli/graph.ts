import { InputError } from "../api/errors.ts";
import {
  describeBlock,
  describeSize,
  describeTidying,
  describeUnconverged,
} from "../api/graph/wording.ts";
import type { Analysis, GraphInfo, GraphOptions, Report, Selection } from "../api/index.ts";
import { describeSkipped } from "../api/input/index.ts";
import type { Arguments } from "./arguments.ts";
import { checkOutput, STANDARD, writeOutput } from "./files.ts";
import { graphOptionGroup } from "./graph-options.ts";

/** The clusters whose blocks are described, and the shared nodes named for each. */
const BLOCKS = 5;
const NAMED = 5;

const OUTPUTS = [
  ["shared", "shared"],
  ["block", "edges"],
] as const;

export function graphOptions(given: Arguments, path: string): GraphOptions {
  for (const name of Object.keys(graphOptionGroup)) given.needs(name, "graph");
  given.excludes("graph", "id", "count", "sql", "scan-columns");
  for (const [name] of OUTPUTS) {
    given.needs(name, "cluster");
    const output = given.text(name);
    if (output === STANDARD) throw new InputError(`--${name} needs the name of a file.`);
    if (output) checkOutput(output, path);
  }
  if (!given.has("graph")) return {};
  const [source, target, third] = given.list("ends") ?? [];
  if (given.has("ends") && (!source || !target || third !== undefined)) {
    throw new InputError("--ends needs two columns: --ends SOURCE,TARGET.");
  }
  return {
    graph: given.text<"auto">("graph"),
    ends: source && target ? [source, target] : undefined,
    edgeWeight: given.text("weight"),
  };
}

export async function writeBlock(
  given: Arguments,
  analysis: Analysis,
  selection: Selection,
): Promise<void> {
  async function* bytes(part: "shared" | "edges"): AsyncGenerator<Uint8Array> {
    yield Buffer.from(await analysis.blockCsv(selection, part));
  }
  for (const [name, part] of OUTPUTS) {
    const output = given.text(name);
    if (output) await writeOutput(output, bytes(part));
  }
}

export function graphLines(graph: GraphInfo, report: Report): string[] {
  const weight = graph.edgeWeight ? `, weighted by ${graph.edgeWeight}` : "";
  const unconverged = report.graph?.convergence.filter(({ converged }) => !converged) ?? [];
  return [
    `Graph: ${graph.kind}${graph.guess ? `, because ${graph.guess}` : ""}`,
    `Ends: ${graph.ends.join(", ")}${weight}`,
    `Size: ${[describeSize(graph), ...describeTidying(graph)].join("; ")}`,
    ...graph.skipped.map((rows) => `Skipped: ${describeSkipped(rows)}`),
    ...unconverged.map(describeUnconverged),
  ];
}

async function blocksOf(analysis: Analysis) {
  const blocks = [];
  for (const { id } of analysis.report.result.clusters.slice(1, BLOCKS + 1)) {
    blocks.push({ cluster: id, ...(await analysis.block({ kind: "cluster", id })) });
  }
  return blocks;
}

export async function blockLines(analysis: Analysis): Promise<string[]> {
  return (await blocksOf(analysis)).flatMap((block) => {
    const names = block.mostShared.slice(0, NAMED).map(({ id, links }) => `${id} (${links})`);
    return [
      "",
      `Block of cluster ${block.cluster}: ${describeBlock(block)}`,
      ...(names.length > 0 ? [`  Most shared: ${names.join(", ")}`] : []),
    ];
  });
}

export async function graphJson(graph: GraphInfo, analysis: Analysis): Promise<object> {
  const { kind, ends, edgeWeight, counts, skipped } = graph;
  const blocks = (await blocksOf(analysis)).map((block) => ({ ...block, matrix: undefined }));
  return { kind, ends, edgeWeight, ...counts, skipped, ...analysis.report.graph, blocks };
}
