// The peers' side of "bytes to histogram". It runs in Node and, bundled, in the browser.
import { inferSchema, initParser } from "udsv";

/** Counts pairs on given edges. A table on the logarithm finds each bin in a step or two. */
export function counterOn(edges: number[][]) {
  const [binX, binY] = edges.map((axis) => {
    const last = axis.length - 2;
    const low = Math.log(axis[1]);
    const scale = 4095 / (Math.log(axis[last]) - low);
    const starts = Int32Array.from({ length: 4096 }, (_, slot) =>
      Math.max(
        axis.findLastIndex((edge) => edge <= Math.exp(low + (slot - 1) / scale)),
        0,
      ),
    );
    return (value: number): number => {
      if (value < axis[1]) return 0;
      let bin = starts[Math.min((Math.log(value) - low) * scale, 4095) | 0];
      while (bin < last && value >= axis[bin + 1]) bin++;
      return bin;
    };
  });
  const height = edges[1].length - 1;
  const counts = new Float64Array((edges[0].length - 1) * height);
  return { counts, add: (x: number, y: number): void => void counts[binX(x) * height + binY(y)]++ };
}

/** Streams the text through uDSV, and keeps no row. */
export async function binWithUdsv(stream: ReadableStream<Uint8Array>, edges: number[][]) {
  const { counts, add } = counterOn(edges);
  const onRow = (row: string[]): void => add(+row[1], +row[2]);
  const decoder = new TextDecoder();
  const reader = stream.getReader();
  let parser: ReturnType<typeof initParser> | undefined;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    for (let at = 0; at < next.value.length; at += 1 << 16) {
      const text = decoder.decode(next.value.subarray(at, at + (1 << 16)), { stream: true });
      parser ??= initParser(inferSchema(text));
      parser.chunk(text, parser.stringArrs, onRow);
    }
  }
  parser?.end();
  return counts;
}
