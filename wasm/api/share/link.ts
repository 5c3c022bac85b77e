import * as v from "valibot";
import { InputError } from "../errors.ts";
import { checkAnalysis, checkVersion, damaged, VERSION } from "./schema.ts";
import type { SavedAnalysis } from "./types.ts";

// A link's fragment is analysis=VERSION.LENGTH.DATA, where DATA is the analysis as JSON, in zlib's
// format, in base64url. LENGTH tells a cut-off link from a damaged one.

/** Firefox opens no address of more than 2^20 characters. */
export const MAX_LINK_LENGTH = 1_000_000;
const MAX_UNPACKED_BYTES = 32 * 2 ** 20;

const tooLarge = (): InputError =>
  new InputError("This analysis is too large for a link. Share it as an analysis file.");

/** Neighbouring bins differ by little, so each coordinate is stored as a step from the last. */
const withCells = v.looseObject({
  histogram: v.looseObject({ axes: v.array(v.unknown()), cells: v.array(v.number()) }),
});

async function inflate(data: string): Promise<string> {
  const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  let bytes = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      bytes += chunk.length;
      if (bytes > MAX_UNPACKED_BYTES) throw tooLarge();
      controller.enqueue(chunk);
    },
  });
  const stream = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"));
  // A browser's Response replaces the error of its stream with one of its own.
  return new Response(stream.pipeThrough(limit)).text().catch((error: unknown) => {
    throw bytes > MAX_UNPACKED_BYTES ? tooLarge() : error;
  });
}

async function deflate(text: Blob): Promise<string> {
  const stream = text.stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The fragment, with its "#", that opens `saved`. A link never holds rows. */
export async function writeLink(saved: SavedAnalysis): Promise<string> {
  const checked = checkAnalysis({ ...saved, rows: undefined }, "link");
  const { axes, cells } = checked.histogram;
  checked.histogram.cells = cells.map((cell, at) => cell - (cells[at - axes.length] ?? 0));
  const json = new Blob([JSON.stringify(checked)]);
  if (json.size > MAX_UNPACKED_BYTES) throw tooLarge();
  const data = await deflate(json);
  if (data.length > MAX_LINK_LENGTH) throw tooLarge();
  return `#analysis=${VERSION}.${data.length}.${data}`;
}

/** The analysis in an address or its fragment, or undefined if it is an ordinary address. */
export async function readLink(link: string): Promise<SavedAnalysis | undefined> {
  const value = new URLSearchParams(link.slice(link.indexOf("#") + 1)).get("analysis");
  if (value === null) return undefined;

  // Mail programs break long lines, and a sentence may add its full stop.
  const [version, length, rest] = value.replace(/\s/g, "").split(".");
  checkVersion("link", Number(version) || 0);
  if (Number(length) > MAX_LINK_LENGTH) throw tooLarge();
  if (rest === undefined || rest.length < Number(length)) {
    const extent = rest === undefined ? "" : `: it has ${rest.length} of ${length} characters`;
    throw new InputError(
      `This link is cut off${extent}. Copy the whole of it, or ask for the analysis file.`,
    );
  }

  let json: unknown;
  try {
    json = JSON.parse(await inflate(rest.slice(0, Number(length))));
  } catch (error) {
    throw error instanceof InputError ? error : damaged("link", "some characters have changed");
  }
  if (v.is(withCells, json)) {
    const { axes, cells } = json.histogram;
    cells.forEach((step, at) => {
      cells[at] = step + (cells[at - axes.length] ?? 0);
    });
  }
  return checkAnalysis(json, "link");
}
