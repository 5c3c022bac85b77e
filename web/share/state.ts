import { computed, signal } from "@preact/signals";
import type { Replay, SavedAnalysis } from "../../wasm/api/share/index.ts";
import { type Heading, heading } from "../state/store.ts";

/** An analysis that was opened from a link, a file or a report. */
export interface Shared {
  saved: SavedAnalysis;
  replay: Replay;
  /** Which of the two is on show. They are the same if it was reproduced. */
  side: "authors" | "recomputed";
  /** The author's rows: saved with the analysis, or the source file, with its SHA-256 checked. */
  rows: { file: File; origin: "saved" | "source" } | undefined;
  /** A dropped file that is not the source. The reader says what to do with it. */
  otherFile?: File | undefined;
}

/** A value that belongs to what is on show, and is gone once something else is opened. */
function whileShown<Value>() {
  const held = signal<{ heading: Heading; value: Value }>();
  return [
    computed(() => (held.value?.heading === heading.value ? held.value.value : undefined)),
    (value: Value): void => {
      held.value = { heading: heading.peek(), value };
    },
  ] as const;
}

export const [shared, setShared] = whileShown<Shared>();
export const [notes, setNotes] = whileShown<string>();
