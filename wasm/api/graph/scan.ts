import type { Native } from "../native.ts";
import { rankView } from "../scan/scan.ts";
import type { RankedView, Scan, ScanOptions } from "../scan/types.ts";
import type { Report } from "../types/report.ts";
import type { NodeView } from "./types.ts";

/** A graph has few views worth a look, so each is analysed in full. */
export async function scanViews(
  native: Native,
  views: readonly NodeView[],
  analyse: (view: NodeView) => Promise<Report>,
  { onScan, signal }: ScanOptions,
): Promise<Scan> {
  let ranking: RankedView[] = [];
  const snapshot = (): Scan => ({ ranking, pairs: views.length, unscanned: [] });
  for (const view of views) {
    signal?.throwIfAborted();
    const side = view.side === "all" ? undefined : view.side;
    const ranked = { ...rankView(native, view.features, await analyse(view)), side };
    ranking = [...ranking, ranked].sort((a, b) => b.score - a.score);
    onScan?.(snapshot());
    // Lets a timer or an event abort the signal.
    if (signal) await new Promise((resume) => setTimeout(resume));
  }
  return snapshot();
}
