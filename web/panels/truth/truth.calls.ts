import type { Truth, TruthOptions, TruthScore } from "../../../wasm/api/index.ts";
import type { Session } from "../../engine/session.ts";

export async function matchTruth(
  { engine, analysis }: Session,
  options: TruthOptions,
): Promise<{ truth: Truth; score: TruthScore }> {
  const truth = await analysis.truth(options);
  return { truth, score: engine.scoreTruth(truth, analysis.report.result) };
}
