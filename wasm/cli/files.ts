import {
  accessSync,
  closeSync,
  constants,
  createReadStream,
  fstatSync,
  openAsBlob,
  openSync,
  readSync,
  type Stats,
  statSync,
} from "node:fs";
import { open } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { getSystemErrorMap } from "node:util";
import { InputError } from "../api/errors.ts";
import type { ByteSource } from "../api/input/types.ts";

/** The path that stands for standard input or output. */
export const STANDARD = "-";

const CHUNK_BYTES = 1 << 20;

/** Words a failure of the system, such as ENOENT, for the user. */
function refusal(action: string, path: string, error: unknown): unknown {
  const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
  return cause ? new InputError(`Cannot ${action} ${path}: ${cause}.`) : error;
}

const statOf = (path: string): Stats => (path === STANDARD ? fstatSync(0) : statSync(path));

/** A byte stream, so that a reader may have one buffer filled again and again. */
function fileStream(path: string): ReadableStream<Uint8Array> {
  const file = openSync(path, "r");
  return new ReadableStream({
    type: "bytes",
    autoAllocateChunkSize: CHUNK_BYTES,
    pull(controller) {
      const request = controller.byobRequest as ReadableStreamBYOBRequest;
      const bytes = readSync(file, request.view as Uint8Array);
      if (bytes === 0) {
        closeSync(file);
        controller.close();
      }
      request.respond(bytes);
    },
    cancel: () => closeSync(file),
  });
}

/** A Blob, so that Parquet is read in parts. Node's own has a slow stream, and a size modulo 4 GB. */
async function fileSource(path: string, size: number): Promise<ByteSource> {
  return Object.defineProperties(await openAsBlob(path), {
    name: { value: basename(path) },
    size: { value: size },
    stream: { value: () => fileStream(path) },
  });
}

export async function openSource(path: string): Promise<ByteSource> {
  try {
    const stats = statOf(path);
    if (stats.isDirectory()) throw new InputError(`${path} is a folder. Name a file in it.`);
    if (path !== STANDARD && stats.isFile()) {
      accessSync(path, constants.R_OK);
      return await fileSource(path, stats.size);
    }
    // A pipe can be read only once, and a source may be read again.
    const bytes = await buffer(path === STANDARD ? process.stdin : createReadStream(path));
    return new File([bytes], path === STANDARD ? "standard input" : basename(path));
  } catch (error) {
    throw refusal("read", path, error);
  }
}

/** Refuses, before any work is done, a path that cannot be written or that leads to the input. */
export function checkOutput(path: string, inputPath: string): void {
  if (path === STANDARD) return;
  try {
    const output = statSync(path, { throwIfNoEntry: false });
    const input = statOf(inputPath);
    if (output?.isFile() && output.dev === input.dev && output.ino === input.ino) {
      throw new InputError(`${path} is the input file, and would be lost. Write to another file.`);
    }
    if (output?.isDirectory()) throw new InputError(`${path} is a folder. Name a file to write.`);
    accessSync(output ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw refusal("write", path, error);
  }
}

export async function writeOutput(
  path: string,
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array | string>,
): Promise<void> {
  if (path === STANDARD) return pipeline(chunks, process.stdout, { end: false });
  let file: Awaited<ReturnType<typeof open>> | undefined;
  try {
    for await (const chunk of chunks) {
      // Opened with the first chunk in hand, so that a refusal leaves an older file as it was.
      file ??= await open(path, "w");
      await file.appendFile(chunk);
    }
  } catch (error) {
    throw refusal("write", path, error);
  } finally {
    await file?.close();
  }
}
