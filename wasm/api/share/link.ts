import * as v from "valibot";
import { InputError } from "../errors.ts";
import { packGrid, unpackGrid } from "./grid-bytes.ts";
import { checkAnalysis, checkVersion, damaged, VERSION } from "./schema.ts";
import type { SavedAnalysis } from "./types.ts";

// A link's fragment is analysis=VERSION.LENGTH.JSON.GRID. JSON is the analysis but for its cells
// and counts, which GRID holds. Both are in zlib's format, in base64url. LENGTH, that of JSON.GRID,
// tells a cut-off link from a damaged one.

/** Firefox opens no address of more than 2^20 characters. */
const MAX_LINK_LENGTH = 1_000_000;
const MAX_UNPACKED_BYTES = 8 * 2 ** 20;

const tooLarge = (): InputError =>
  new InputError("This analysis is too large for a link. Share it as an analysis file.");

/** What must be known before the grid can be unpacked. Version 1 has at most five axes. */
const withAxes = v.looseObject({
  histogram: v.looseObject({
    axes: v.pipe(v.array(v.looseObject({ edges: v.array(v.number()) })), v.maxLength(5)),
  }),
});

const sizesOf = (axes: { edges: number[] }[]): number[] => axes.map((a) => a.edges.length - 1);

async function inflate(data: string): Promise<Uint8Array> {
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
  try {
    return new Uint8Array(await new Response(stream.pipeThrough(limit)).arrayBuffer());
  } catch (error) {
    // A browser's Response replaces the error of its stream with one of its own.
    throw bytes > MAX_UNPACKED_BYTES ? tooLarge() : error;
  }
}

async function deflate(content: BlobPart): Promise<string> {
  const blob = new Blob([content]);
  if (blob.size > MAX_UNPACKED_BYTES) throw tooLarge();
  const stream = blob.stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The fragment, with its "#", that opens `saved`. A link never holds rows. */
export async function writeLink(saved: SavedAnalysis): Promise<string> {
  const checked = checkAnalysis({ ...saved, rows: undefined }, "link");
  const { axes, weights } = checked.histogram;
  const json = await deflate(JSON.stringify({ ...checked, histogram: { axes, weights } }));
  const data = `${json}.${await deflate(packGrid(sizesOf(axes), checked.histogram))}`;
  if (data.length > MAX_LINK_LENGTH) throw tooLarge();
  return `#analysis=${VERSION}.${data.length}.${data}`;
}

async function unpack(data: string): Promise<unknown> {
  const [json = "", grid = ""] = data.split(".");
  const rest = v.parse(withAxes, JSON.parse(new TextDecoder().decode(await inflate(json))));
  const bins = unpackGrid(sizesOf(rest.histogram.axes), await inflate(grid));
  return { ...rest, histogram: { ...rest.histogram, ...bins } };
}

/** The analysis in an address or its fragment, or undefined if it is an ordinary address. */
export async function readLink(link: string): Promise<SavedAnalysis | undefined> {
  const value = new URLSearchParams(link.slice(link.indexOf("#") + 1)).get("analysis");
  if (value === null) return undefined;

  // Mail programs break long lines, and a sentence may add its full stop.
  const [version, declared, ...parts] = value.replace(/\s/g, "").split(".");
  const [length, data] = [Number(declared), parts.join(".")];
  checkVersion("link", Number(version) || 0);
  if (length > MAX_LINK_LENGTH) throw tooLarge();
  if (data === "" || data.length < length) {
    const extent = data === "" ? "" : `: it has ${data.length} of ${length} characters`;
    throw new InputError(
      `This link is cut off${extent}. Copy the whole of it, or ask for the analysis file.`,
    );
  }
  const json = await unpack(data.slice(0, length)).catch((error: unknown) => {
    throw error instanceof InputError ? error : damaged("link", "some characters have changed");
  });
  return checkAnalysis(json, "link");
}
