import type { Histogram } from "../../wasm/api/index.ts";

/** Its `findClusters` on a histogram of two features, called without the hop to its worker. */
export async function atlasClusters(): Promise<(histogram: Histogram) => Promise<unknown[]>> {
  let answer: unknown[] = [];
  const scope = Object.assign(globalThis, {
    onmessage: async (_message: object): Promise<void> => {},
    postMessage({ payload }: { payload: unknown[] }): void {
      answer = payload;
    },
  });
  await import(new URL("clustering.worker.js", import.meta.resolve("embedding-atlas")).href);
  return async ({ axes, cells, counts }) => {
    const [width, height] = axes.map(({ edges }) => edges.length - 1);
    const density = new Float32Array(width * height);
    counts.forEach((rows, bin) => {
      density[cells[2 * bin + 1] * width + cells[2 * bin]] = rows;
    });
    await scope.onmessage({
      data: { name: "findClusters", payload: [density, width, height, {}] },
    });
    return answer;
  };
}
