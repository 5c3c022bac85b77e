import type { AnalysisContext } from "./context.ts";
import { findRows, rowPage, rowsCsv } from "./rows.ts";
import type { Analysis } from "./types/engine.ts";

export function createAnalysis(context: AnalysisContext): Analysis {
  return {
    report: context.report,
    rows: (query) => rowPage(context, query),
    find: (id) => findRows(context, id),
    csv: (options) => rowsCsv(context, options),
  };
}
