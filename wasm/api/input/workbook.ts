import { InputError } from "../errors.ts";
import type { Native } from "../native.ts";
import { type Input, toByteSource } from "./bytes.ts";
import { CSV_DIALECT, csvBytes, hasDecimalCommas } from "./cells.ts";
import type { Loader } from "./loader.ts";
import { ask } from "./question.ts";
import { HEAD_BYTES, openText } from "./text.ts";
import type { ReadChoices } from "./types.ts";
import { readSheets, type Sheet } from "./workbook-file.ts";

const filledRows = ({ data }: Sheet): number =>
  data.filter((row) => row.some((cell) => cell !== null)).length;

/** Without a name, the longest sheet on show: notes and summaries are short. */
function chooseSheet(sheets: Sheet[], name: string | undefined): Sheet {
  const filled = sheets.filter(({ data }) => data.length > 0);
  const [longest] = filled.toSorted(
    (one, other) =>
      Number(one.isHidden) - Number(other.isHidden) || filledRows(other) - filledRows(one),
  );
  if (!longest) throw new InputError("The workbook is empty.");
  const chosen = name === undefined ? longest : sheets.find((sheet) => sheet.name === name);
  if (chosen?.data.length) return chosen;
  throw ask(
    chosen ? `The sheet "${name}" is empty.` : `The workbook has no sheet "${name}".`,
    filled.map(({ name: sheet }) => ({ label: `Read "${sheet}"`, choices: { sheet } })),
  );
}

/** A workbook knows no time zone, and stores a time of day as one on 30 December 1899. */
function dateText(date: Date): string {
  // The library rounds down, so a second that was stored to 15 digits can end in .999.
  const rounded = new Date(date.getTime() + Number(date.getUTCMilliseconds() === 999));
  return rounded.toJSON()?.replace(/^1899-12-30T|((T00:00:00)?\.000)?Z$/g, "") ?? "";
}

/** 1.234 is written as 1.2340, so that nothing takes it for thousands. */
function numberText(value: number, withComma: boolean): string {
  const text = String(value).replace(/^-?\d{1,3}\.\d{3}$/, "$&0");
  return withComma ? text.replace(".", ",") : text;
}

/** True numbers take the decimal mark of those that their column stores as text. */
function sheetCsv({ data }: Sheet, { decimal }: ReadChoices): Uint8Array {
  const withComma = (data[0] ?? []).map((_, column) =>
    decimal ? decimal === "comma" : hasDecimalCommas(data.map((row) => row[column])),
  );
  const written = (cell: unknown, column: number): unknown => {
    if (typeof cell === "number") return numberText(cell, withComma[column] ?? false);
    return cell instanceof Date ? dateText(cell) : cell;
  };
  return csvBytes(data.map((row) => row.map(written)));
}

export async function openWorkbook(
  native: Native,
  input: Input,
  choices: ReadChoices,
): Promise<Loader> {
  const all = await readSheets(input);
  const chosen = chooseSheet(all, choices.sheet);
  const [sheet, sheets] = [chosen.name, all.map(({ name }) => name)];
  const csv = sheetCsv(chosen, choices);
  const text = await openText(
    native,
    { source: toByteSource(csv), gzip: false },
    csv.subarray(0, HEAD_BYTES),
    { ...choices, ...CSV_DIALECT },
  );
  return {
    ...text,
    describe() {
      const described = text.describe();
      const { separator, quote, encoding, ...made } = described.choices;
      return { ...described, format: "xlsx", sheets, choices: { ...made, sheet } };
    },
  };
}
