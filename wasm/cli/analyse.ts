import { createEngine, InputError } from "../api/index.ts";
import type { Arguments } from "./arguments.ts";
import { checkOutput, openSource, STANDARD, writeOutput } from "./files.ts";
import { printJson, reportJson } from "./json.ts";
import { analyseOptions, readChoices, selectionOf } from "./requests.ts";
import { closingLines, clusterLines, foundLines, tableLines, viewLines } from "./summary.ts";
import { print } from "./terminal.ts";

export async function analyseFile(given: Arguments): Promise<void> {
  const [path, second] = given.files;
  if (path === undefined) throw new InputError("Name a file to analyse. See eaglemine --help.");
  if (second !== undefined) {
    throw new InputError(
      `"${second}" is one file too many. Separate column names by commas alone.`,
    );
  }
  given.needs("cluster", "rows");
  given.needs("columns", "rows");
  const options = analyseOptions(given);
  const selection = selectionOf(given);
  const rowsPath = given.text("rows");
  const source = await openSource(path);
  if (rowsPath) checkOutput(rowsPath, path);

  const engine = await createEngine();
  const dataset = await engine.open(source, readChoices(given));
  const analysis = await dataset.analyse(options);
  const { report } = analysis;
  if (rowsPath) {
    const columns = [...report.features, ...(given.list("columns") ?? [])];
    await writeOutput(rowsPath, analysis.csv({ selection, columns }));
    if (rowsPath === STANDARD) return;
  }
  const id = given.text("find");
  const found = id === undefined ? undefined : await analysis.find(id);
  if (given.has("json")) return printJson({ ...reportJson(report), found });
  print([
    ...tableLines(dataset.info),
    ...viewLines(report),
    "",
    ...clusterLines(report.result),
    ...(id && found ? ["", ...foundLines(report, id, found)] : []),
    "",
    ...closingLines(report),
  ]);
}
