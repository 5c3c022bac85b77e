/** Small enough to stay in the processor's cache while it is parsed. */
export const CHUNK_BYTES = 1 << 18;
const READ_BYTES = 1 << 20;

type Read = () => Promise<Uint8Array | undefined>;

/**
 * A file is read into one buffer again and again, which takes a third of the time of fresh ones.
 * Only byte streams allow that, and asking for the reader is the one way to tell them.
 */
function readerOf(stream: ReadableStream<Uint8Array>): [Read, ReadableStreamGenericReader] {
  try {
    const reader = stream.getReader({ mode: "byob" });
    let room = new Uint8Array(READ_BYTES);
    const read: Read = async () => {
      const { value, done } = await reader.read(room);
      if (done) return undefined;
      room = new Uint8Array(value.buffer);
      return value;
    };
    return [read, reader];
  } catch {
    const reader = stream.getReader();
    return [async () => (await reader.read()).value, reader];
  }
}

/** Chromium collects a waiting byte reader that nothing else holds, and its read never ends. */
const held = new Set<ReadableStreamGenericReader>();

/** A chunk is valid until the next is asked for. */
export async function* readAll(stream: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
  const [read, reader] = readerOf(stream);
  held.add(reader);
  try {
    for (let bytes = await read(); bytes; bytes = await read()) {
      for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
        yield bytes.subarray(at, at + CHUNK_BYTES);
      }
    }
  } finally {
    held.delete(reader);
    reader.cancel().catch(() => {});
  }
}
