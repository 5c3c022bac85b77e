export { methodsParagraph, resultJson } from "./exports.ts";
export { isAnalysisFile, readAnalysisFile, writeAnalysisFile, writeReport } from "./file.ts";
export { readLink, writeLink } from "./link.ts";
export { type Replay, type ReplayEngine, replay } from "./replay.ts";
export { optionsForNewData, optionsForSameData, optionsForSavedRows } from "./restore.ts";
export { openSavedRows, savedRows } from "./rows.ts";
export { type SaveOptions, saveAnalysis } from "./save.ts";
export { describeSource, graphOptionsOf, isSourceOf, optionsForSource } from "./source.ts";
export type * from "./types.ts";
