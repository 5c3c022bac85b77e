import { InputError } from "../errors.ts";
import type { ColumnInfo, ColumnRef } from "./types.ts";

const LISTED_NAMES = 20;

const loosely = (name: string): string => name.normalize().trim().toLowerCase();

/**
 * The column's index from 0. An exact name comes first, then a number from 1, then a name that
 * differs only in case or surrounding spaces.
 */
export function columnIndex(columns: readonly Pick<ColumnInfo, "name">[], ref: ColumnRef): number {
  const names = columns.map(({ name }) => name);
  if (typeof ref === "string" && names.includes(ref)) return names.indexOf(ref);
  if (/^\d+$/.test(String(ref)) && names[Number(ref) - 1] !== undefined) return Number(ref) - 1;
  const similar = names.filter((name) => loosely(name) === loosely(String(ref)));
  if (typeof ref === "string" && similar.length === 1) return names.indexOf(similar[0] ?? "");

  const listed = names.slice(0, LISTED_NAMES).map((name) => `"${name}"`);
  const more = names.length > LISTED_NAMES ? ` and ${names.length - LISTED_NAMES} more` : "";
  throw new InputError(
    `There is no column ${JSON.stringify(ref)}. The columns are ${listed.join(", ")}${more}.`,
  );
}
