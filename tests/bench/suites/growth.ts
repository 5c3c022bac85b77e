// Every feature through the API, the command and the page, at its usual size and ten times that.
// JOBS=gzip|Parquet keeps it to the jobs whose names match.
import { inputs } from "../growth/inputs.ts";
import { jobs } from "../growth/jobs.ts";
import { apiRunner, type Cost, commandRunner, pageRunner } from "../growth/runners.ts";
import type { Bench } from "../harness.ts";
import { scaled } from "../large-files.ts";
import { withBrowser } from "../with-browser.ts";

export const columns = [
  "Job",
  "Usual rows",
  ...["API", "Command", "Page"].flatMap((name) => [`${name}, ms`, "MB"]),
  "Longest task, ms",
];

const pair = (costs: (Cost | undefined)[], figure: keyof Cost): string =>
  costs[0] ? costs.map((cost) => Math.round(cost[figure])).join(" → ") : "";

export default async function (bench: Bench): Promise<void> {
  const wanted = new RegExp(process.env.JOBS ?? "");
  await withBrowser(async (browser, folder) => {
    const runners = [apiRunner(folder), commandRunner(folder), pageRunner(browser)];
    for (const job of jobs.filter(({ name }) => wanted.test(name))) {
      const [usual, make] = inputs[job.input];
      const paths = [await make(scaled(usual)), await make(scaled(10 * usual))];
      const cells = [job.name, scaled(usual).toLocaleString("en")];
      let costs: (Cost | undefined)[] = [];
      for (const run of runners) {
        costs = [await run(job, paths[0]), await run(job, paths[1])];
        cells.push(pair(costs, "milliseconds"), pair(costs, "megabytes"));
      }
      bench.row([...cells, pair(costs, "longestTask")]);
    }
  });
}
