import {
  type AsyncBuffer,
  type ColumnData,
  type FileMetaData,
  parquetMetadataAsync,
  parquetRead,
  parquetReadObjects,
  parquetSchema,
} from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { InputError } from "../errors.ts";
import type { Native } from "../native.ts";
import type { ColumnFiller, TableHandle } from "./bindings.ts";
import { blobOf, type Input } from "./bytes.ts";
import { CSV_DIALECT, cellText, csvBytes } from "./cells.ts";
import type { Loader } from "./loader.ts";
import { throwIfRaised } from "./question.ts";
import type { ColumnInfo, ReadControl } from "./types.ts";

const MAX_BYTES = 4e9;
const TOO_LARGE =
  "The Parquet file is larger than 4 GB, which is the limit. Export just the columns that you need.";
const SAMPLED_ROWS = 200;
const PREVIEW_ROWS = 8;
const BATCH_ROWS = 1 << 16;

interface Parquet {
  file: AsyncBuffer;
  metadata: FileMetaData;
  compressors: typeof compressors;
}

async function orDamaged<T>(reading: Promise<T>): Promise<T> {
  try {
    return await reading;
  } catch (cause) {
    const detail = cause instanceof Error ? cause.message : String(cause);
    throw new InputError(`The Parquet file cannot be read (${detail}). Export it again.`, {
      cause,
    });
  }
}

/** Undefined if a cell is neither a number nor empty. */
function asNumbers(cells: ArrayLike<unknown>): Float64Array | undefined {
  if (cells instanceof Float64Array) return cells;
  const numbers = new Float64Array(cells.length);
  for (let row = 0; row < cells.length; row++) {
    const cell = cells[row] ?? Number.NaN;
    if (typeof cell !== "number" && typeof cell !== "bigint") return undefined;
    numbers[row] = Number(cell);
  }
  return numbers;
}

function fill(filler: ColumnFiller, cells: ColumnData["columnData"], asText: boolean): void {
  for (let row = 0; row < cells.length; row += BATCH_ROWS) {
    const batch: ArrayLike<unknown> = cells.slice(row, row + BATCH_ROWS);
    const numbers = asText ? undefined : asNumbers(batch);
    if (numbers) {
      filler.addNumbers(numbers);
    } else {
      const texts = Array.from(batch, (cell) => cellText(cell).replaceAll("\0", "\ufffd"));
      filler.addCells(new TextEncoder().encode(`${texts.join("\0")}\0`));
    }
  }
}

/** One row group at a time, so that only a slice of the column is ever held in JavaScript. */
async function* slicesOf(parquet: Parquet, name: string): AsyncGenerator<ColumnData> {
  let rowStart = 0;
  for (const group of parquet.metadata.row_groups) {
    const rowEnd = rowStart + Number(group.num_rows);
    const slices: ColumnData[] = [];
    const onChunk = (slice: ColumnData): void => void slices.push(slice);
    await orDamaged(parquetRead({ ...parquet, columns: [name], rowStart, rowEnd, onChunk }));
    yield* slices.sort((one, other) => one.rowStart - other.rowStart);
    rowStart = rowEnd;
  }
}

function describeColumns(native: Native, rows: unknown[][]): ColumnInfo[] {
  const reader = new native.TextReader();
  try {
    const choices = { ...CSV_DIALECT, header: true, skipLines: 0, decimal: "point" } as const;
    throwIfRaised(reader.guess(csvBytes(rows), true, choices));
    return reader.columns();
  } finally {
    reader.delete();
  }
}

const isLoaded = (table: TableHandle, column: number, asText: boolean): boolean =>
  table.columns()[column]?.[asText ? "hasText" : "hasNumbers"] ?? false;

export async function openParquet(native: Native, input: Input): Promise<Loader> {
  const blob = await blobOf(input, MAX_BYTES, TOO_LARGE);
  const file: AsyncBuffer = {
    byteLength: blob.size,
    slice: (start, end) => blob.slice(start, end).arrayBuffer(),
  };
  const metadata = await orDamaged(parquetMetadataAsync(file));
  const parquet = { file, metadata, compressors };
  const rows = Number(metadata.num_rows);
  const names = parquetSchema(metadata).children.map(({ element }) => element.name);
  const objects = await orDamaged(
    parquetReadObjects({ ...parquet, rowEnd: Math.min(rows, SAMPLED_ROWS) }),
  );
  const sample = objects.map((object) => names.map((name) => cellText(object[name])));
  const columns = describeColumns(native, [names, ...sample]);
  const table = native.unloadedTable(rows, columns);

  async function loadColumn(column: number, asText: boolean, onRows: (rows: number) => void) {
    const filler = new native.ColumnFiller(table, column, asText);
    try {
      for await (const slice of slicesOf(parquet, names[column] ?? "")) {
        onRows(slice.rowEnd);
        fill(filler, slice.columnData, asText);
      }
      filler.finish(table);
    } finally {
      filler.delete();
    }
  }

  return {
    table,
    columns,
    likely: table.likely(),
    async load({ numbers, text }, { signal, onProgress }: ReadControl) {
      // Text that may be plain integers is tried as numbers first, which is cheaper to hold.
      const asNumbers = [...numbers, ...[...text].filter((at) => columns[at]?.kind === "number")];
      const steps = [
        ...asNumbers.map((column) => ({ column, asText: false })),
        ...Array.from(text, (column) => ({ column, asText: true })),
      ];
      const totalBytes = input.source.size;
      for (const [done, { column, asText }] of steps.entries()) {
        if (isLoaded(table, column, asText)) continue;
        await loadColumn(column, asText, (read) => {
          signal?.throwIfAborted();
          const bytes = Math.round((totalBytes * (done + read / rows)) / steps.length);
          onProgress?.({ bytes, totalBytes, rows: read });
        });
      }
    },
    describe: () => ({
      format: "parquet",
      choices: {},
      sheets: [],
      preamble: [],
      preview: sample.slice(0, PREVIEW_ROWS),
      ignored: { count: 0, lines: [] },
    }),
    close: () => table.delete(),
  };
}
