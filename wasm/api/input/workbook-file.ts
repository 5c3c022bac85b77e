import { strFromU8, strToU8, type UnzipFileInfo, unzipSync, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { InputError } from "../errors.ts";
import { blobOf, type Input } from "./bytes.ts";

export interface Sheet {
  name: string;
  isHidden: boolean;
  /** Rows of equal length, up to the last filled cell. An empty cell or an error is null. */
  data: unknown[][];
}

/** The library holds each sheet's XML as one string, and those end at 512 MB. */
const MAX_UNPACKED_BYTES = 500e6;
const TOO_LARGE =
  "The workbook is larger than 500 MB when unpacked, which is the limit. Save the sheet as CSV.";

const INDEX = "xl/workbook.xml";

/**
 * The workbook's XML in a zip file without compression, and the part that lists its sheets. The
 * library would unpack a large part in a web worker, which Node does not have.
 */
function unpack(zip: Uint8Array): { stored: Uint8Array<ArrayBuffer>; index: string } {
  let size = 0;
  const filter = ({ name, originalSize }: UnzipFileInfo): boolean => {
    if (!/\.xml(\.rels)?$/.test(name)) return false;
    size += originalSize;
    if (size > MAX_UNPACKED_BYTES) throw new InputError(TOO_LARGE);
    return true;
  };
  const parts = unzipSync(zip, { filter });
  const listing = parts[INDEX];
  if (!listing) throw new InputError("This is no .xlsx workbook. Save it as .xlsx or CSV.");
  // LibreOffice writes "true", where the library knows only "1".
  const index = strFromU8(listing).replace('date1904="true"', 'date1904="1"');
  const stored = zipSync({ ...parts, [INDEX]: strToU8(index) }, { level: 0 });
  return { stored: stored as Uint8Array<ArrayBuffer>, index };
}

/** A whole number stays as written, since an id may have more digits than a double. */
const parseNumber = (text: string): string | number => (/^-?\d+$/.test(text) ? text : Number(text));

export async function readSheets(input: Input): Promise<Sheet[]> {
  const zip = await (await blobOf(input, MAX_UNPACKED_BYTES, TOO_LARGE)).arrayBuffer();
  try {
    const { stored, index } = unpack(new Uint8Array(zip));
    const tags = index.match(/<(\w+:)?sheet\s("[^"]*"|[^">])*>/g) ?? [];
    const sheets = await readWorkbook(stored.buffer, { parseNumber });
    // A sheet that is one chart has no data at all.
    return sheets.map(({ sheet, data = [] }, place) => ({
      name: sheet,
      isHidden: /\sstate="(hidden|veryHidden)"/.test(tags[place] ?? ""),
      data,
    }));
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    throw new InputError("The workbook is damaged. Save it again, as .xlsx or CSV.", { cause });
  }
}
