/** A value of a workbook or a Parquet file, as a CSV file would have it. */
export function cellText(value: unknown): string {
  if (value === null || value === undefined) return "";
  if (typeof value !== "object") return String(value);
  if (value instanceof Date) return value.toJSON()?.replace("T00:00:00.000Z", "") ?? "";
  if (value instanceof Uint8Array) {
    return Array.from(value, (byte) => byte.toString(16).padStart(2, "0")).join("");
  }
  return JSON.stringify(value, (_, part) => (typeof part === "bigint" ? String(part) : part));
}

function csvField(value: unknown): string {
  const text = cellText(value);
  return /[",\r\n]|^[\s#%]|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Rows as CSV, so that the one reader finds the header and the kinds of column in every format. */
export function csvBytes(rows: readonly (readonly unknown[])[]): Uint8Array {
  return new TextEncoder().encode(rows.map((row) => `${row.map(csvField).join(",")}\n`).join(""));
}

export const CSV_DIALECT = {
  separator: "comma",
  quote: "double-quote",
  encoding: "utf-8",
} as const;
