import { computed, signal } from "@preact/signals";
import type { FoundRow } from "../../wasm/api/index.ts";
import { calls } from "./actions.ts";
import { report, type ShownReport } from "./store.ts";
import { runTask } from "./tasks.ts";

export interface Finding {
  id: string;
  report: ShownReport;
  /** The rows with that id; the first is the one described. */
  rows: FoundRow[];
}

const latest = signal<Finding>();

/** The row that the user looked up, for as long as its report is on show. */
export const finding = computed(() =>
  latest.value?.report === report.value ? latest.value : undefined,
);

export function dismissFinding(): void {
  latest.value = undefined;
}

/** Looks `id` up. If several rows share it, `row` says which is meant. */
export async function find(id: string, row?: number): Promise<void> {
  const rows = await runTask("Finding the id", () => calls.findRows(id));
  const shown = report.peek();
  if (!rows || !shown) return;
  rows.sort((a, b) => Number(b.row === row) - Number(a.row === row));
  latest.value = { id, report: shown, rows };
}
