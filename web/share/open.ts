import { parseAnalysis } from "../../wasm/api/share/file.ts";
import {
  isAnalysisFile,
  isSourceOf,
  readAnalysisFile,
  readLink,
  replay,
  type SavedAnalysis,
} from "../../wasm/api/share/index.ts";
import type * as AnalysisCalls from "../engine/analysis.calls.ts";
import { remote } from "../engine/bridge.ts";
import { freshWorker } from "../engine/connection.ts";
import { runTask, showProblem, track } from "../state/tasks.ts";
import { isEmbedded, viewState } from "../state/view.ts";
import { reportAnalysis } from "./own-page.ts";
import { show } from "./show.ts";
import { setShared, shared } from "./state.ts";

const fragment = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));

/** Recomputes in a worker of its own, so that a failure leaves what is on show untouched. */
async function openSaved(saved: SavedAnalysis): Promise<void> {
  const bridge = freshWorker();
  const { presetSettings, analyseCounts } = remote<typeof AnalysisCalls>(() => bridge);
  const recompute = () =>
    replay(
      {
        presetSettings,
        analyseHistogram: (histogram, settings) => analyseCounts(histogram, { settings }),
      },
      saved,
    );
  const stop = (): void => bridge.stop();
  const outcome = await track("Recomputing the analysis", recompute, stop).finally(stop);
  const file = saved.rows === undefined ? undefined : new File([saved.rows], "saved rows.csv");
  await show(
    {
      saved,
      replay: outcome,
      side: outcome.differences.length === 0 ? "recomputed" : "authors",
      rows: file && { file, origin: "saved" },
    },
    { tab: "explore", ...saved.view },
  );
}

async function attempt(
  what: string,
  read: () => Promise<SavedAnalysis | undefined>,
): Promise<SavedAnalysis | undefined> {
  try {
    const saved = await read();
    if (saved) await openSaved(saved);
    return saved;
  } catch (error) {
    showProblem(`Could not open ${what}`, error);
    return undefined;
  }
}

let linked: { saved: SavedAnalysis; hash: string } | undefined;

async function openLink(): Promise<void> {
  isEmbedded.value = fragment().has("embed");
  const { hash } = location;
  const saved = await attempt("the link", () => readLink(hash));
  if (saved) linked = { saved, hash };
}

/** Once something else is on show, the address must not go on claiming to be its link. */
function dropStaleLink(): void {
  if (linked?.hash !== location.hash || linked.saved === shared.peek()?.saved) return;
  linked = undefined;
  history.replaceState(null, "", "#");
}

/** Opens the analysis in the address or in this report, and says whether there is one. */
export function openSharedOnStart(): boolean {
  addEventListener("hashchange", openLink);
  // Deferred, because `shared` is empty for a moment while its rows are attached.
  shared.subscribe(() => setTimeout(dropStaleLink));
  void openLink();
  if (fragment().has("analysis")) return true;
  const json = reportAnalysis;
  if (json !== undefined) void attempt("the report", async () => parseAnalysis(json));
  return json !== undefined;
}

/** Takes an analysis file, or a file dropped on a shared analysis. Says whether it was either. */
export async function openSharedFile(file: File): Promise<boolean> {
  // A file that cannot be read is the table reader's to report.
  if (await isAnalysisFile(file).catch(() => false)) {
    await attempt(file.name, () => readAnalysisFile(file));
    return true;
  }
  const state = shared.peek();
  if (!state) return false;
  const isSource = await runTask(`Checking ${file.name}`, () => isSourceOf(state.saved, file));
  if (isSource) {
    const side = state.replay.recomputed ? "recomputed" : "authors";
    await show({ ...state, side, rows: { file, origin: "source" } }, viewState());
  } else if (isSource === false) {
    setShared({ ...state, otherFile: file });
  }
  return true;
}
