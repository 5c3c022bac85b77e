import { batch } from "@preact/signals";
import type { SavedAnalysis } from "../../wasm/api/share/index.ts";
import { rowsMismatch } from "../../wasm/api/share/replay.ts";
import {
  optionsForNewData,
  optionsForSameData,
  optionsForSavedRows,
} from "../../wasm/api/share/restore.ts";
import { savedRowsChoices } from "../../wasm/api/share/rows.ts";
import { graphOptionsOf, optionsForSource } from "../../wasm/api/share/source.ts";
import { openFile, showReport } from "../state/actions.ts";
import { report, request } from "../state/store.ts";
import { problem } from "../state/tasks.ts";
import type { ViewState } from "../state/view.ts";
import { type Shared, setNotes, setShared } from "./state.ts";

const titleOf = ({ source }: SavedAnalysis): string => source?.name || "Shared analysis";

/** Says whether the rows are on show and add up to the saved histogram. */
async function showWithRows({ saved, rows }: Shared, view: Partial<ViewState>): Promise<boolean> {
  if (!rows) return false;
  const reading =
    rows.origin === "saved"
      ? { choices: savedRowsChoices, request: optionsForSavedRows(saved) }
      : { choices: optionsForSource(saved), request: optionsForSameData(saved) };
  const options = { ...reading, title: titleOf(saved), view };
  const shown = (await openFile(rows.file, options)) ? report.peek() : undefined;
  if (!shown) return false;
  // The saved axes have done their work. Kept, they would overrule a change of scale or bins.
  request.value = { ...request.peek(), axes: undefined };
  const [message] = rowsMismatch(saved, shown);
  if (message) problem.value = { title: "The analysis is shown without its rows", message };
  return message === undefined;
}

/** Puts one side of a shared analysis on show, with its rows if that is possible. */
export async function show(state: Shared, view: Partial<ViewState>): Promise<void> {
  const { saved, replay, side } = state;
  const isRecomputed = side === "recomputed";
  problem.value = undefined;
  const hasRows = isRecomputed && (await showWithRows(state, view));
  batch(() => {
    if (!hasRows) {
      const reason = problem.peek();
      // The author's side has no model per bin to shade by.
      const possible = isRecomputed ? view : { ...view, layer: "counts" as const };
      showReport(replay[side] ?? replay.authors, { title: titleOf(saved), view: possible });
      problem.value = reason;
    }
    setShared({ ...state, otherFile: undefined });
    setNotes(saved.notes);
  });
}

/** Analyses other data as the author analysed theirs. Names of clusters carry over by place. */
export function applySettings(saved: SavedAnalysis, file: File): Promise<boolean> {
  return openFile(file, {
    caption: `With the settings of the analysis of ${titleOf(saved)}.`,
    choices: graphOptionsOf(saved),
    request: optionsForNewData(saved),
    view: { annotations: saved.view.annotations },
  });
}
