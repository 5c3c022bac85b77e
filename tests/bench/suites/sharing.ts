import { readFile } from "node:fs/promises";
import {
  createEngine,
  describeSource,
  readAnalysisFile,
  readLink,
  replay,
  saveAnalysis,
  savedRows,
  writeAnalysisFile,
  writeLink,
} from "../../../build/package/index.js";
import type { Bench } from "../harness.ts";

const tables = [
  "twitter_cresci2015.csv",
  "outd2hub_feature",
  "ind2aut_feature",
  "degrees_web-Google.csv.gz",
  "diamonds.csv.gz",
  "earthquakes-23k.csv",
];

export default async function (bench: Bench) {
  const engine = await createEngine();
  for (const name of tables) {
    const file = new File([await readFile(`../shared/data/tables/${name}`)], name);
    const dataset = await engine.open(file);
    const analysis = await dataset.analyse();
    const { report } = analysis;
    const saved = saveAnalysis(report, {
      source: await describeSource(file, dataset.info, report),
    });
    const link = await writeLink(saved);
    const shape = `${report.histogram.counts.length} bins, ${report.result.clusters.length} clusters`;
    bench.record(`${name} (${shape}): link`, link.length, "characters", "< 8,000");
    await bench.time(`${name}: open the link and recompute`, async () =>
      replay(engine, await readLink(link)),
    );
    const roundTrip = async () =>
      readAnalysisFile(
        new Blob([writeAnalysisFile({ ...saved, rows: await savedRows(analysis) })]),
      );
    await bench.time(`${name}: save and read ${report.rows.read} rows`, roundTrip, { runs: 1 });
    dataset.close();
  }
}
