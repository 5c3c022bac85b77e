import type { Report } from "../../wasm/api/index.ts";
import {
  describeSource,
  type SavedAnalysis,
  type SavedSource,
  type SavedView,
  saveAnalysis,
} from "../../wasm/api/share/index.ts";
import { stem } from "../download.ts";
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

/** What is on show, as it would be saved without rows. */
export async function currentAnalysis(shown: ShownReport): Promise<SavedAnalysis> {
  const report = wholeReport(shown);
  // Stops compiling if the page gains a part of the view that the format cannot hold.
  const view: Pick<SavedView, keyof ViewState> = viewState();
  return saveAnalysis(report, {
    view,
    notes: notes.peek(),
    source: await currentSource(report),
  });
}

export const fileName = (ending: string): string => `${stem(heading.peek().title)}${ending}`;
