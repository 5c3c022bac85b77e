import type { Block, BlockPart, Selection } from "../../wasm/api/index.ts";
import type { Session } from "../engine/session.ts";

export const blockOf = ({ analysis }: Session, selection: Selection): Promise<Block> =>
  analysis.block(selection);

export const blockAsCsv = async (
  { analysis }: Session,
  selection: Selection,
  part: BlockPart,
): Promise<Blob> => new Blob([await analysis.blockCsv(selection, part)], { type: "text/csv" });
