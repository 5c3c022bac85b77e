// The files of the growth suite: each has its usual number of rows, and is made at any other.
import { readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { DuckDBInstance } from "@duckdb/node-api";
import { range } from "d3";
import writeWorkbook from "write-excel-file/node";
import { cached, gzipped, type Line, madeTable, plainTable } from "../large-files.ts";
import { madeEdges } from "../made-graphs.ts";
import { madeAccounts, madeGroups } from "../made-tables.ts";

type Make = (rows: number) => Promise<string>;

const parquet = async (rows: number): Promise<string> =>
  cached(`plain-${rows}.parquet`, async (path) => {
    const database = await (await DuckDBInstance.create()).connect();
    await database.run(`COPY (FROM '${await plainTable(rows)}') TO '${path}' (FORMAT parquet)`);
  });

const workbook = (rows: number): Promise<string> =>
  cached(`plain-${rows}.xlsx`, async (path) => {
    const lines = readFileSync(await plainTable(rows), "utf8")
      .trim()
      .split("\n");
    const cells = lines.map((line) => line.split(",").map((cell) => Number(cell) || cell));
    await writeWorkbook(cells).toFile(path);
  });

const table =
  (name: string, line: Line, more = ""): Make =>
  (rows) =>
    madeTable(name, `id,degree,score${more}`, rows, line);

const saved =
  (name: string, content: (rows: number) => Parameters<typeof writeFile>[1]): Make =>
  (rows) =>
    cached(`${rows}-${name}`, (path) => writeFile(path, content(rows)));

const others = range(97);
const wide: Line = (row, x, y) =>
  `u${row},${x},${y.toFixed(9)},${others.map((at) => ((row * at) % 1009) / 10)}`;
const money: Line = (row, x, y) =>
  `u${row},${x},"$${1 + (Math.floor(y * 100) % 999)},${100 + (row % 900)}.25"`;
const longId: Line = (row, x, y) =>
  `https://example.org/accounts/${String(row).padStart(64, "f")},${x},${y}`;
const quoted: Line = (row, x, y) => `"Doe, ""J"" ${row}","${x}","${y.toFixed(9)}"`;

export const inputs = {
  plain: [2e5, plainTable],
  longIds: [1e5, table("long-ids", longId)],
  quoted: [1e5, table("quoted", quoted)],
  money: [1e5, table("money", money)],
  wide: [2e4, table("wide", wide, others.map((at) => `,c${at}`).join(""))],
  gzip: [1e5, async (rows) => gzipped(await plainTable(rows), `plain-${rows}.csv.gz`)],
  parquet: [1e5, parquet],
  workbook: [1e4, workbook],
  accounts: [1e5, saved("accounts.csv", (rows) => madeAccounts(rows, 5).stream())],
  groups: [1e5, saved("groups.csv", (rows) => madeGroups(rows, 15).stream())],
  heavyTailed: [2e5, saved("heavy-tailed.txt", (edges) => madeEdges(edges))],
  skewed: [2e5, saved("skewed.txt", (edges) => madeEdges(edges, "account-", 12))],
} satisfies Record<string, [usualRows: number, make: Make]>;
