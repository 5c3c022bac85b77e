import { unzipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { InputError } from "../errors.ts";
import type { Native } from "../native.ts";
import { blobOf, type Input, toByteSource } from "./bytes.ts";
import { CSV_DIALECT, csvBytes } from "./cells.ts";
import type { Loader } from "./loader.ts";
import { ask } from "./question.ts";
import { HEAD_BYTES, openText } from "./text.ts";
import type { ReadChoices } from "./types.ts";

/** The library holds each sheet's XML as one string, and those end at 512 MB. */
const MAX_UNPACKED_BYTES = 500e6;
const TOO_LARGE =
  "The workbook is larger than 500 MB when unpacked, which is the limit. Save the sheet as CSV.";

interface Sheet {
  sheet: string;
  data: unknown[][];
}

function unpackedSize(zip: Uint8Array): number {
  let size = 0;
  unzipSync(zip, {
    filter({ originalSize }) {
      size += originalSize;
      return false;
    },
  });
  return size;
}

/** Keeps a number's digits, and writes 1.234 as 1.2340 so that nothing takes it for thousands. */
const parseNumber = (text: string): string => (/^-?\d{1,3}\.\d{3}$/.test(text) ? `${text}0` : text);

async function readSheets(input: Input): Promise<Sheet[]> {
  const zip = await (await blobOf(input, MAX_UNPACKED_BYTES, TOO_LARGE)).arrayBuffer();
  try {
    if (unpackedSize(new Uint8Array(zip)) > MAX_UNPACKED_BYTES) throw new InputError(TOO_LARGE);
    return await readWorkbook(zip, { parseNumber });
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    throw new InputError("The workbook is damaged. Save it again, as .xlsx or CSV.", { cause });
  }
}

/** Without a name, the longest sheet: notes and summaries are short. */
function chooseSheet(sheets: Sheet[], name: string | undefined): Sheet {
  const chosen =
    name === undefined
      ? sheets.toSorted((one, other) => other.data.length - one.data.length)[0]
      : sheets.find(({ sheet }) => sheet === name);
  if (chosen?.data.length) return chosen;
  const filled = sheets.filter(({ data }) => data.length > 0);
  if (filled.length === 0) throw new InputError("The workbook is empty.");
  throw ask(
    chosen ? `The sheet "${name}" is empty.` : `The workbook has no sheet "${name}".`,
    filled.map(({ sheet }) => ({ label: `Read "${sheet}"`, choices: { sheet } })),
  );
}

export async function openWorkbook(
  native: Native,
  input: Input,
  choices: ReadChoices,
): Promise<Loader> {
  const all = await readSheets(input);
  const { sheet, data } = chooseSheet(all, choices.sheet);
  const sheets = all.map((each) => each.sheet);
  const csv = csvBytes(data);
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
