import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { accountRows, accountsCsv } from "../support/accounts.ts";
import { cellsOf } from "../support/cells.ts";
import { scratchFolder } from "../support/command.ts";

const { json, write } = scratchFolder();

/** `edits` maps a part's name to a replacement in its XML, for what the writer cannot do. */
async function workbook(sheets, edits = {}) {
  const list = Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }));
  const parts = unzipSync(await writeWorkbook(list).toBuffer());
  for (const [name, [from, to]] of Object.entries(edits)) {
    const xml = strFromU8(parts[name]);
    expect(xml).toMatch(from);
    parts[name] = strToU8(xml.replace(from, to));
  }
  return zipSync(parts);
}

const column = (...cells) => [["id", "x"], ...cells.map((cell, row) => [`r${row}`, cell])];
const secondCells = async (book, feature = "x", options = {}) =>
  (await cellsOf(book, [feature], options)).rows.map((row) => row[1]);

test("the command reads a sheet of several megabytes", async () => {
  const book = await workbook({ Data: [["id", "degree", "hubness"], ...accountRows()] });
  expect(json([write("large.xlsx", book)]).digest).toBe(
    json([write("large.csv", accountsCsv())]).digest,
  );
});

test("a hidden sheet is read only on request", async () => {
  const book = await workbook(
    { Lookup: column(7, 8, 9), Data: column(1, 2) },
    { "xl/workbook.xml": [/name="Lookup"/, '$& state="hidden"'] },
  );
  expect(await secondCells(book)).toEqual(["1", "2"]);
  expect(await secondCells(book, "x", { sheet: "Lookup" })).toEqual(["7", "8", "9"]);
});

test("a chart's sheet and a note far down are passed over", async () => {
  const book = await workbook(
    { Chart: [], Notes: [["Read me"], [], [], [], ["End"]], Data: column(1, 2) },
    { "xl/_rels/workbook.xml.rels": [/relationships\/worksheet/, "relationships/chartsheet"] },
  );
  expect(await secondCells(book)).toEqual(["1", "2"]);
});

test("true numbers stay right beside text with decimal commas", async () => {
  const book = await workbook({ Data: column("1,5", 2.25, "3,75", 1.234, "4,5") });
  for (const options of [{}, { decimal: "comma" }]) {
    expect(await secondCells(book, "x", options)).toEqual(["1.5", "2.25", "3.75", "1.234", "4.5"]);
  }
});

test("dates and times read as the spreadsheet shows them", async () => {
  const dated = (...serials) => ({
    Data: [
      ["id", "when", "x"],
      ...serials.map((value, row) => [`r${row}`, { value, format: "yyyy-mm-dd hh:mm" }, row]),
    ],
  });
  expect(await secondCells(await workbook(dated(45293, 45293.1278472222, 0.5)))).toEqual([
    "2024-01-02",
    "2024-01-02T03:04:06",
    "12:00:00",
  ]);
  const from1904 = { "xl/workbook.xml": [/<workbookPr/, '$& date1904="true"'] };
  expect(await secondCells(await workbook(dated(43831, 43832), from1904))).toEqual([
    "2024-01-02",
    "2024-01-03",
  ]);
});
