import { scoreTruth } from "./explain/truth.ts";
import { openDataset } from "./graph/open.ts";
import { resolveSettings, runMethod } from "./method.ts";
import { loadNative } from "./native.ts";
import type { Engine } from "./types/engine.ts";

/** Starts the WebAssembly core. It runs on the calling thread, so a page does this in a worker. */
export async function createEngine(): Promise<Engine> {
  const native = await loadNative();
  return {
    open: (source, options) => openDataset(native, source, options),
    analyseHistogram: (histogram, settings) =>
      runMethod(native, histogram, resolveSettings(native, { settings })),
    scoreTruth: (truth, result) => scoreTruth(native, truth, result),
    presetSettings: (preset) => resolveSettings(native, { preset }),
  };
}
