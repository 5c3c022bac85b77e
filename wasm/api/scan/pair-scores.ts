import type { OpenTable } from "../input/index.ts";
import type { Handle, Native } from "../native.ts";
import type { Histogram } from "../types/histogram.ts";
import type { CountedPair, ScanOptions } from "./types.ts";

/** See core/mine/scan.hpp. */
export interface Scanner extends Handle {
  add(table: OpenTable["handle"], column: number): void;
  pair(first: number, second: number): CountedPair;
  histogram(first: number, second: number): Histogram;
}

declare module "../native.ts" {
  interface Native {
    startScan(table: OpenTable["handle"], count: number | undefined): Scanner;
    scorePair(pair: CountedPair): number;
  }
}

export type Pair = [first: number, second: number];

/** Fewer columns are done before another thread has started. */
const LEAST_SHARED_COLUMNS = 8;
const PAIRS_AHEAD = 16;

/** Every pair of the scanner's columns with its score, in one order whoever finds the scores. */
export async function* pairScores(
  native: Native,
  scanner: Scanner,
  columns: number,
  { scorePair }: ScanOptions,
): AsyncGenerator<[Pair, number]> {
  const elsewhere = columns >= LEAST_SHARED_COLUMNS ? scorePair : undefined;
  const asked: Promise<[Pair, number]>[] = [];
  for (let second = 1; second < columns; second++) {
    for (let first = 0; first < second; first++) {
      const pair: Pair = [first, second];
      if (!elsewhere) {
        yield [pair, native.scorePair(scanner.pair(...pair))];
        continue;
      }
      const scored = elsewhere(scanner.pair(...pair)).then((score): [Pair, number] => [
        pair,
        score,
      ]);
      // A failure is raised in its turn, unless the scan has stopped by then.
      scored.catch(() => {});
      if (asked.push(scored) > PAIRS_AHEAD) yield* asked.splice(0, 1);
    }
  }
  yield* asked;
}
