import type { Report } from "../../wasm/api/index.ts";
import { checkFileSize } from "../../wasm/api/share/file.ts";
import {
  describeSource,
  type SavedAnalysis,
  type SavedSource,
  type SavedView,
  saveAnalysis,
} from "../../wasm/api/share/index.ts";
import { savedRowsRequest } from "../../wasm/api/share/rows.ts";
import { stem } from "../download.ts";
import { calls } from "../state/actions.ts";
import { heading, type ShownReport, table } from "../state/store.ts";
import { type ViewState, viewState } from "../state/view.ts";
import { notes, shared } from "./state.ts";

/** A report with the fields that one made from bare counts may lack. */
export function wholeReport(shown: ShownReport): Report {
  const used = shown.histogram.counts.reduce((sum, rows) => sum + rows, 0);
  return {
    id: undefined,
    weight: undefined,
    count: undefined,
    ranges: [],
    rows: { read: used, used, skipped: 0 },
    skipped: [],
    ...shown,
    preset: shown.preset ?? "default",
  };
}

async function currentSource(report: Report): Promise<SavedSource | undefined> {
  const [opened, source] = [shared.peek(), table.peek()];
  if (opened || !source) return opened?.saved.source;
  return describeSource(source.file, source.info, report);
}

async function currentRows(report: Report): Promise<string> {
  const csv = await calls.rowsAsCsv(savedRowsRequest(report));
  checkFileSize(csv.size);
  return csv.text();
}

/** What is on show, as it would be saved. */
export async function currentAnalysis(
  shown: ShownReport,
  withRows = false,
): Promise<SavedAnalysis> {
  const report = wholeReport(shown);
  // Stops compiling if the page gains a part of the view that the format cannot hold.
  const view: Pick<SavedView, keyof ViewState> = viewState();
  return saveAnalysis(report, {
    view,
    notes: notes.peek(),
    source: await currentSource(report),
    rows: withRows ? await currentRows(report) : undefined,
  });
}

export const fileName = (ending: string): string => `${stem(heading.peek().title)}${ending}`;
