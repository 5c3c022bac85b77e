// Large inputs for the reader's benchmarks. Each is made once, and kept in the temporary folder.
import { createReadStream, createWriteStream, existsSync, mkdirSync, renameSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { randomLcg, randomNormal } from "d3";

const folder = join(tmpdir(), "eaglemine-bench");

/** SCALE=0.01 makes every table a hundredth as long, to try a suite quickly. */
export const scaled = (rows: number): number => Math.round(rows * Number(process.env.SCALE ?? 1));

export async function cached(
  name: string,
  write: (path: string) => Promise<unknown>,
): Promise<string> {
  const path = join(folder, name);
  if (!existsSync(path)) {
    mkdirSync(folder, { recursive: true });
    await write(`${path}.part`);
    renameSync(`${path}.part`, path);
  }
  return path;
}

export type Line = (row: number, degree: number, score: number) => string;

/** Two heavy-tailed features, with one row in 2,000 planted apart. */
function* lines(header: string, rows: number, line: Line): Generator<string> {
  const normal = randomNormal.source(randomLcg(0.4))();
  yield `${header}\n`;
  for (let first = 0; first < rows; first += 10_000) {
    let text = "";
    for (let row = first; row < Math.min(rows, first + 10_000); row++) {
      const isPlanted = row % 2000 === 0;
      const x = isPlanted ? 3.2 + 0.05 * normal() : 1.6 + 0.5 * normal();
      const y = isPlanted ? -4 + 0.05 * normal() : x - 4 + 0.3 * normal();
      text += `${line(row, Math.ceil(10 ** x), 10 ** y)}\n`;
    }
    yield text;
  }
}

export const madeTable = (
  name: string,
  header: string,
  rows: number,
  line: Line,
): Promise<string> =>
  cached(`${name}-${rows}.csv`, (path) =>
    pipeline(lines(header, rows, line), createWriteStream(path)),
  );

/** 38 bytes a row: an id, a count and a decimal. */
export const plainTable = (rows: number): Promise<string> =>
  madeTable("plain", "id,degree,score", rows, (row, degree, score) =>
    [`account_${String(row).padStart(11, "0")}`, degree, score.toFixed(12)].join(","),
  );

export const gzipped = (source: string, name: string): Promise<string> =>
  cached(name, (path) => pipeline(createReadStream(source), createGzip(), createWriteStream(path)));
