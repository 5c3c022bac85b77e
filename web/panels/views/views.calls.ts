import type { Scan, ScanOptions } from "../../../wasm/api/index.ts";
import type { Session } from "../../engine/session.ts";

export const scanViews = (
  { dataset }: Session,
  options: Pick<ScanOptions, "id" | "count" | "quick">,
  onScan: (scan: Scan) => void,
): Promise<Scan> => dataset.scan({ ...options, onScan });
