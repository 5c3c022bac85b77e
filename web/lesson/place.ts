import { batch, signal } from "@preact/signals";
import type { ShownReport } from "../state/store.ts";
import { view } from "../state/view.ts";
import { chapters } from "./chapters/index.ts";

export const SANDBOX = chapters.length;

/** The scene within a step. A step that is set from elsewhere, as by a link, starts at its first. */
const within = signal({ step: 0, beat: 0 });

export const beatsOf = (step: number, report: ShownReport): number =>
  Math.max(1, chapters[step]?.beats?.(report) ?? 1);

/** Where the reader is. Other data or settings may leave a step fewer scenes. */
export function placeIn(report: ShownReport): { step: number; beat: number } {
  const step = Math.min(SANDBOX, Math.max(0, Math.floor(view.lessonStep.value)));
  const beat = within.value.step === step ? within.value.beat : 0;
  return { step, beat: Math.min(beat, beatsOf(step, report) - 1) };
}

export function goTo(step: number, beat = 0): void {
  if (step < 0 || step > SANDBOX) return;
  batch(() => {
    view.lessonStep.value = step;
    within.value = { step, beat };
  });
}

/** One scene on or back. */
export function move(report: ShownReport, direction: number): void {
  const { step, beat } = placeIn(report);
  const next = beat + direction;
  if (next < 0) goTo(step - 1, beatsOf(step - 1, report) - 1);
  else if (next >= beatsOf(step, report)) goTo(step + 1);
  else goTo(step, next);
}
