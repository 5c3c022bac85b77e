import { batch } from "@preact/signals";
import type { AnalyseOptions, Progress, Report, TableInfo } from "../../wasm/api/index.ts";
import type * as AnalysisCalls from "../engine/analysis.calls.ts";
import { type Bridge, remote } from "../engine/bridge.ts";
import { adoptWorker, freshWorker, workerCalls } from "../engine/connection.ts";
import { askHelper } from "../engine/helpers.ts";
import { formatBytes, plural } from "../format.ts";
import { scanProgress } from "../panels/views/progress.ts";
import { swapAnnotations } from "./annotations.ts";
import { everything, hovered } from "./selection.ts";
import { type Heading, heading, report, request, type ShownReport, table } from "./store.ts";
import { type OnProgress, problem, showProblem, type TaskProgress, track } from "./tasks.ts";
import { initialView, setView, type ViewState, view } from "./view.ts";

export const calls = workerCalls<typeof AnalysisCalls>();

export interface ShowOptions extends Partial<Heading> {
  request?: AnalyseOptions | undefined;
  /** What is left out starts afresh, but for the tab. */
  view?: Partial<ViewState> | undefined;
}

export interface OpenFileOptions extends ShowOptions {
  choices?: AnalysisCalls.OpenChoices | undefined;
}

/** The request that gave the report on show. */
let settled: AnalyseOptions = {};
let opening: Bridge | undefined;
let analysing: Promise<void> | undefined;

const readProgress = ({ bytes, totalBytes, rows }: Progress): TaskProgress => ({
  share: bytes / totalBytes,
  detail: `${formatBytes(bytes)} of ${formatBytes(totalBytes)}, ${plural(rows, "row")}`,
});

/** Gives a new worker the table and the analysis of one that was stopped. */
function reload(bridge: Bridge): void {
  const source = table.peek();
  if (!source) return;
  const { file, choices } = source;
  const own = remote<typeof AnalysisCalls>(() => bridge);
  track(`Reading ${file.name} again`, (onProgress) =>
    Promise.all([
      own.openTable(file, choices, (progress) => onProgress(readProgress(progress))),
      own.analyseTable(settled, askHelper),
    ]),
  ).catch((error: unknown) => showProblem(`Could not read ${file.name} again`, error));
}

function showAfresh(shown: ShownReport, options: ShowOptions & Heading): void {
  // Guessed features are written down, so that a later change of a setting keeps them.
  settled = { ...options.request, features: options.request?.features ?? shown.features };
  request.value = settled;
  report.value = shown;
  heading.value = { title: options.title, caption: options.caption };
  problem.value = undefined;
  hovered.value = undefined;
  setView({ ...initialView, tab: view.tab.peek(), ...options.view });
}

/**
 * Reads and analyses a file in a worker of its own, so that a failure, a lack of memory or Cancel
 * leaves what is on show untouched. Says whether the file is now on show.
 */
export async function openFile(file: File, options: OpenFileOptions = {}): Promise<boolean> {
  const { choices = {}, title = file.name } = options;
  opening?.stop();
  const bridge = freshWorker();
  opening = bridge;
  const own = remote<typeof AnalysisCalls>(() => bridge);
  let read: TableInfo | undefined;
  const work = async (onProgress: OnProgress) => {
    read = await own.openTable(file, choices, (progress) => onProgress(readProgress(progress)));
    onProgress({ share: undefined, detail: `Analysing ${plural(read.rows, "row")}` });
    return own.analyseTable(options.request ?? {}, askHelper, (scan) =>
      onProgress(scanProgress(scan)),
    );
  };
  try {
    const outcome = await track(`Opening ${title}`, work, () => bridge.stop());
    adoptWorker(bridge, reload);
    batch(() => {
      const annotations = swapAnnotations(file);
      table.value = { file, choices, info: outcome.info };
      showAfresh(outcome.report, { ...options, title, view: { annotations, ...options.view } });
    });
    return true;
  } catch (error) {
    bridge.stop();
    showProblem(`Could not open ${title}`, error, {
      info: read,
      chosen: choices,
      retry: (other) => void openFile(file, { ...options, choices: { ...choices, ...other } }),
    });
    return false;
  } finally {
    if (opening === bridge) opening = undefined;
  }
}

/** Reads the file on show in another way. Its columns may differ, so they are chosen again. */
export async function reopen(changes: AnalysisCalls.OpenChoices): Promise<boolean> {
  const source = table.peek();
  if (!source) return false;
  return openFile(source.file, {
    ...heading.peek(),
    choices: { ...source.choices, ...changes },
    request: { preset: settled.preset, settings: settled.settings },
  });
}

/** Shows a report that has no rows. Its settings can still be changed, but for the binning. */
export function showReport(shown: ShownReport, options: ShowOptions & Heading): void {
  opening?.stop();
  adoptWorker();
  batch(() => {
    swapAnnotations();
    table.value = undefined;
    const asked = options.request ?? { preset: shown.preset, settings: shown.settings };
    showAfresh(shown, { ...options, request: asked });
  });
}

const gridOf = ({ features, histogram }: ShownReport): string =>
  JSON.stringify([features, histogram.axes.map(({ edges }) => Array.from(edges))]);

/** Shows another analysis of the same data, and keeps as much of the view as still applies. */
function showNext(old: ShownReport, next: ShownReport): void {
  const { zoom, water, axes } = initialView;
  const { kind } = view.selection.peek();
  const isSameGrid = gridOf(old) === gridOf(next);
  if (!isSameGrid) setView({ zoom, water });
  if (old.features.length !== next.features.length) setView({ axes });
  if (kind === "island" || (kind === "box" ? !isSameGrid : old.digest !== next.digest)) {
    view.selection.value = everything;
  }
  hovered.value = undefined;
  problem.value = undefined;
  report.value = next;
}

async function analyseOnce(
  old: ShownReport,
  wanted: AnalyseOptions,
  onProgress: OnProgress,
): Promise<void> {
  const source = table.peek();
  const outcome: { report: Partial<Report>; info?: TableInfo } = source
    ? await calls.analyseTable(wanted, askHelper, undefined, (progress) =>
        onProgress(readProgress(progress)),
      )
    : { report: await calls.analyseCounts(old.histogram, wanted) };
  settled = wanted;
  batch(() => {
    if (source && outcome.info) table.value = { ...source, info: outcome.info };
    showNext(old, { ...old, preset: wanted.preset, ...outcome.report });
  });
}

async function catchUp(onProgress: OnProgress): Promise<void> {
  try {
    for (let old = report.peek(); old && request.peek() !== settled; old = report.peek()) {
      await analyseOnce(old, request.peek(), onProgress);
    }
  } catch (error) {
    request.value = settled;
    showProblem("Could not analyse with that change", error);
  }
}

/** Analyses again with `changes`. Changes made while the engine works are taken together. */
export function analyse(changes: AnalyseOptions): Promise<void> {
  request.value = { ...request.peek(), ...changes };
  analysing ??= track("Analysing", catchUp).finally(() => {
    analysing = undefined;
  });
  return analysing;
}

/** Analyses other columns, dropping the scales and ranges chosen for the old ones. */
export const showFeatures = (features: AnalyseOptions["features"]): Promise<void> =>
  analyse({ features, side: undefined, scales: undefined, ranges: undefined, axes: undefined });
