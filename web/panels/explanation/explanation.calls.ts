import type { Analysis, Explanation, Explanations } from "../../../wasm/api/index.ts";
import type { Session } from "../../engine/session.ts";

/** All clusters are explained in one go, the first time that one is asked for. */
const explained = new WeakMap<Analysis, Explanations>();

export async function explainCluster(
  { analysis }: Session,
  cluster: number,
): Promise<{ explanation: Explanation | undefined; unsearched: string[] }> {
  const all = explained.get(analysis) ?? (await analysis.explain());
  explained.set(analysis, all);
  return { explanation: all.clusters[cluster], unsearched: all.unsearched };
}
