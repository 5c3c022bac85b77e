// Runs the suite whose path is the first argument, and prints its rows of a Markdown table.
import { pathToFileURL } from "node:url";

export interface Bench {
  /** Runs `work` several times, and reports and returns the median in milliseconds. */
  time(
    label: string,
    work: () => unknown,
    options?: { runs?: number; target?: string },
  ): Promise<number>;
  /** Reports a figure that the suite measured itself. */
  record(label: string, value: number, unit: string, target?: string): void;
}

const figure = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

const bench: Bench = {
  async time(label, work, { runs = 5, target } = {}) {
    const times: number[] = [];
    for (let run = 0; run < runs; run++) {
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
    console.log(`| ${label} | ${figure.format(value)} ${unit} | ${target} | ${peak} MB |`);
  },
};

const suite = await import(pathToFileURL(process.argv[2]).href);
console.log("| Case | Measured | Target | Peak memory of the suite so far |\n|---|--:|--:|--:|");
await suite.default(bench);
