import { scoreTruth } from "./explain/truth.ts";
import { resolveSettings, runMethod } from "./method.ts";
import { loadNative } from "./native.ts";
import { openDataset } from "./open.ts";
import type { Engine } from "./types/engine.ts";

/** Engines that share one compiled module also share the runtime's work of optimising it. */
export async function startEngine(wasm: WebAssembly.Module): Promise<Engine> {
  const native = await loadNative(wasm);
  return {
    open: (source, options) => openDataset(native, source, options),
    analyseHistogram: (histogram, settings) =>
      runMethod(native, histogram, resolveSettings(native, { settings })),
    scorePair: (pair) => native.scorePair(pair),
    scoreTruth: (truth, result) => scoreTruth(native, truth, result),
    presetSettings: (preset) => resolveSettings(native, { preset }),
  };
}
