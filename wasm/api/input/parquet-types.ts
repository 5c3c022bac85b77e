import type { SchemaElement, SchemaTree } from "hyparquet";
import { cellText, hexOf } from "./cells.ts";

/** How the cells of a column that are not null become text, and numbers if its type is numeric. */
export interface CellType {
  text(cell: unknown): string;
  number?(cell: unknown): number;
}

const REFUSED_BY_HYPARQUET = ["INTERVAL", "BSON"];
const ROUNDED_BY_HYPARQUET = ["DECIMAL", "JSON"];

/** The element without an annotation that hyparquet should leave to `cellType`. */
export function asStored(element: SchemaElement, isColumn: boolean): SchemaElement {
  const { converted_type: annotation = "", logical_type, ...stored } = element;
  const isRounded = isColumn && ROUNDED_BY_HYPARQUET.includes(annotation);
  return isRounded || REFUSED_BY_HYPARQUET.includes(annotation) ? stored : element;
}

/** An integer, or its bytes in two's complement with the highest first, over 10^scale. */
function decimal(scale: number): CellType {
  const text = (cell: unknown): string => {
    const unscaled =
      cell instanceof Uint8Array
        ? BigInt.asIntN(8 * cell.length, BigInt(`0x0${hexOf(cell)}`))
        : BigInt(cell as number | bigint);
    const digits = String(unscaled < 0 ? -unscaled : unscaled).padStart(scale + 1, "0");
    const point = digits.length - scale;
    const fraction = `.${digits.slice(point)}`.replace(/\.?0*$/, "");
    return `${unscaled < 0 ? "-" : ""}${digits.slice(0, point)}${fraction}`;
  };
  const divisor = Number(`1e${scale}`);
  const number = (cell: unknown): number => {
    const unscaled =
      cell instanceof Uint8Array
        ? cell.reduce((sum, byte) => 256 * sum + byte, (cell[0] ?? 0) < 128 ? 0 : -1)
        : Number(cell);
    // A quotient is the nearest double only if both of its terms are exact.
    return Number.isSafeInteger(unscaled) && scale <= 22 ? unscaled / divisor : Number(text(cell));
  };
  return { text, number };
}

/** Months, days and milliseconds, written as in ISO 8601. */
function intervalText(cell: unknown): string {
  const { buffer, byteOffset } = cell as Uint8Array;
  const part = (at: number): number => new DataView(buffer).getUint32(byteOffset + at, true);
  return `P${part(0)}M${part(4)}DT${part(8) / 1000}S`;
}

const decoder = new TextDecoder();

/** Hive and Impala store text as bare bytes; others store hashes so, which text would garble. */
function bytesText(cell: unknown): string {
  if (!(cell instanceof Uint8Array)) return cellText(cell);
  const text = decoder.decode(cell);
  return /\ufffd|[^\P{Cc}\s]/u.test(text) ? hexOf(cell) : text;
}

export function cellType({ element, children }: SchemaTree): CellType {
  const { type = "", converted_type: annotation, logical_type: logical, scale = 0 } = element;
  if (children.length > 0 || element.repetition_type === "REPEATED") return { text: cellText };
  if (annotation === "DECIMAL") return decimal(scale);
  if (annotation === "INTERVAL") return { text: intervalText };
  if (type === "BYTE_ARRAY") return { text: bytesText };
  if (logical?.type === "TIMESTAMP" && !logical.isAdjustedToUTC) {
    return { text: (cell) => cellText(cell).replace(/Z$/, "") };
  }
  const isMoment = /^(DATE|TIMESTAMP)/.test(annotation ?? logical?.type ?? "");
  const isNumber = /^(INT32|INT64|FLOAT|DOUBLE)$/.test(type) || logical?.type === "FLOAT16";
  return isNumber && !isMoment ? { text: cellText, number: Number } : { text: cellText };
}
