import { InputError } from "../errors.ts";
import { ask } from "./question.ts";

/** Detection takes about a millisecond for every two kilobytes. */
const DETECTED_BYTES = 1 << 15;

export async function detectEncoding(head: Uint8Array): Promise<string> {
  const { default: chardet } = await import("chardet");
  const matches = chardet.analyse(head.subarray(0, DETECTED_BYTES));
  // English words score higher for Latin-1 than a few accents for UTF-8, which is never chance.
  const sure = matches.find(({ name, confidence }) => confidence === 100 || name === "UTF-8");
  return (sure ?? matches[0])?.name ?? "ASCII";
}

/** `TextDecoder` takes "ASCII" for Windows-1252, but most text that starts as ASCII is UTF-8. */
export function decoderFor(label: string): TextDecoder {
  try {
    return new TextDecoder(label === "ASCII" ? "utf-8" : label, { fatal: true });
  } catch {
    throw new InputError(`The encoding ${label} is not supported. Save the file as UTF-8.`);
  }
}

/**
 * Returns a function that turns each chunk into UTF-8. Call it without a chunk at the end.
 * Each result overwrites the last: fresh buffers would pile up faster than a browser frees them.
 */
export function toUtf8(label: string): (bytes?: Uint8Array) => Uint8Array {
  const decoder = decoderFor(label);
  const encoder = new TextEncoder();
  let buffer = new Uint8Array();
  return (bytes) => {
    try {
      const text = decoder.decode(bytes, { stream: bytes !== undefined });
      if (buffer.length < 3 * text.length) buffer = new Uint8Array(3 * text.length);
      return buffer.subarray(0, encoder.encodeInto(text, buffer).written);
    } catch {
      throw ask(
        `The file starts like ${decoder.encoding} text, but does not go on so. Choose its encoding.`,
        [{ label: "Windows-1252, as Excel saves it", choices: { encoding: "windows-1252" } }],
      );
    }
  };
}
