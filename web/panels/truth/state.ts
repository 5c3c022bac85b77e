import { computed, effect, signal } from "@preact/signals";
import type { Truth, TruthOptions, TruthScore } from "../../../wasm/api/index.ts";
import { workerCalls } from "../../engine/connection.ts";
import { report, type ShownReport, table } from "../../state/store.ts";
import { runTask } from "../../state/tasks.ts";
import type * as TruthCalls from "./truth.calls.ts";

const calls = workerCalls<typeof TruthCalls>();

const choice = signal<{ file: File | undefined; options: TruthOptions | undefined }>();
const answer = signal<{ report: ShownReport; truth: Truth; score: TruthScore }>();

/** Names the column of known labels in the table on show, or none. */
export function chooseLabels(options: TruthOptions | undefined): void {
  choice.value = { file: table.peek()?.file, options };
}

export const labelOptions = computed(() =>
  choice.value?.file === table.value?.file ? choice.value?.options : undefined,
);

/** The known labels on the bins of the report on show, and how well that report finds them. */
export const known = computed(() =>
  labelOptions.value && answer.value?.report === report.value ? answer.value : undefined,
);

effect(() => {
  const [options, shown] = [labelOptions.value, report.value];
  if (!options || !shown) return;
  let isCurrent = true;
  void runTask("Reading the known labels", () => calls.matchTruth(options)).then((matched) => {
    if (!isCurrent) return;
    answer.value = matched && { ...matched, report: shown };
    if (!matched) chooseLabels(undefined);
  });
  return () => {
    isCurrent = false;
  };
});
