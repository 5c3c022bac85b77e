import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { optionalEnvironment } from "../../scripts/lib/toolchain.ts";

/** Runs native igraph on lines of two ids from 0. Gives its median time and features by id. */
export function runIgraph(edges: Uint8Array | string, kind: string, runs = 1) {
  const python = join(optionalEnvironment("igraph", ["python-igraph=1"]), "bin/python");
  const folder = mkdtempSync(join(tmpdir(), "igraph-"));
  try {
    const path = join(folder, "edges.txt");
    writeFileSync(path, edges);
    const script = join(import.meta.dirname, "igraph_features.py");
    const output = execFileSync(python, [script, path, kind, String(runs)], { maxBuffer: 2 ** 29 });
    const { milliseconds, features } = JSON.parse(output.toString());
    const median: number = milliseconds.sort((a, b) => a - b)[Math.floor(runs / 2)];
    return { median, features: features as Record<string, number[]> };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
