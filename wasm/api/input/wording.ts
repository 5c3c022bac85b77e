import { counted } from "../wording.ts";
import type { SkippedRows, TableInfo } from "./types.ts";

function listLines(lines: ArrayLike<number>, count: number): string {
  const more = count > lines.length ? ", …" : "";
  return `${count === 1 ? "line" : "lines"} ${Array.from(lines).join(", ")}${more}`;
}

const REASONS: Record<SkippedRows["reason"], string> = {
  missing: "no value",
  "not-a-number": "text that is not a number",
  infinite: "an infinite value",
  "too-few-fields": "too few fields",
  "too-many-fields": "too many fields",
  "not-positive": "a value of zero or less",
  "out-of-range": "a value outside the range",
};

/** Such as: 2 rows with no value in "age" (lines 4, 9) */
export function describeSkipped({ reason, column, rows, lines }: SkippedRows): string {
  const place = column === undefined ? "" : ` in "${column}"`;
  return `${counted(rows, "row")} with ${REASONS[reason]}${place} (${listLines(lines, rows)})`;
}

export function describeIgnored({ count, lines }: TableInfo["ignored"]): string {
  return `${counted(count, "line")} of comments, units, headers or totals (${listLines(lines, count)})`;
}
