// Runs the suite whose path is the first argument, and prints its rows of a Markdown table.
import { pathToFileURL } from "node:url";

export interface Bench {
  /** Reports and returns the median milliseconds of `work`. `before` precedes each run, untimed. */
  time(
    label: string,
    work: () => unknown,
    options?: { runs?: number; target?: string; before?: () => unknown },
  ): Promise<number>;
  /** Reports a figure that the suite measured itself. */
  record(label: string, value: number, unit: string, target?: string): void;
  /** For a suite that exports its own `columns`. */
  row(cells: string[]): void;
}

const figure = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

const bench: Bench = {
  async time(label, work, { runs = 5, target, before } = {}) {
    const times: number[] = [];
    for (let run = 0; run < runs; run++) {
      await before?.();
      const start = performance.now();
      await work();
      times.push(performance.now() - start);
    }
    const median = times.sort((a, b) => a - b)[Math.floor(runs / 2)];
    bench.record(label, median, "ms", target);
    return median;
  },
  record(label, value, unit, target = "") {
    const peak = figure.format(process.resourceUsage().maxRSS / 1024);
    bench.row([label, `${figure.format(value)} ${unit}`, target, `${peak} MB`]);
  },
  row: (cells) => console.log(`| ${cells.join(" | ")} |`),
};

const suite = await import(pathToFileURL(process.argv[2]).href);
const { columns = ["Case", "Measured", "Target", "Peak memory of the suite so far"] } = suite;
bench.row(columns);
bench.row(columns.map((_: string, place: number) => (place === 0 ? "---" : "--:")));
await suite.default(bench);
