import { writeAnalysisFile, writeReport } from "../../wasm/api/share/file.ts";
import { savedRows } from "../../wasm/api/share/rows.ts";
import type { SavedAnalysis } from "../../wasm/api/share/types.ts";
import type { Session } from "../engine/session.ts";

/** An analysis file or, with the text of the `tool`, a report. Rows can take seconds to write. */
export async function writeShared(
  session: Session,
  saved: SavedAnalysis,
  { withRows, tool }: { withRows: boolean; tool?: string },
): Promise<Blob> {
  const whole = withRows ? { ...saved, rows: await savedRows(session.analysis) } : saved;
  return new Blob([tool === undefined ? writeAnalysisFile(whole) : writeReport(whole, tool)]);
}
