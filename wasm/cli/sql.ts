import type { Analysis, Dialect } from "../api/index.ts";
import type { Arguments } from "./arguments.ts";
import { selectionOf } from "./requests.ts";

/** The query that counts `--table`, or the WHERE clause of `--cluster`. */
export async function sqlText(
  analysis: Analysis,
  dialect: Dialect,
  given: Arguments,
): Promise<string> {
  const table = given.text("table");
  return table === undefined
    ? `WHERE ${await analysis.whereSql({ dialect, selection: selectionOf(given) })}\n`
    : `${await analysis.countsSql({ dialect, table })}\n`;
}
