import type { Session } from "./session.ts";

const DISTINCT_ROWS = 2000;
/** Enough for the binning of large tables to be used. */
const COPIES = 60;

/** Reads and analyses a made table, so that the browser optimises that code before a file comes. */
export async function rehearse({ engine }: Session): Promise<void> {
  const line = (_: unknown, row: number): string => `u${row},${row % 37},${(row % 41) / 8}\n`;
  const rows = Array.from({ length: DISTINCT_ROWS }, line).join("");
  const dataset = await engine.open(new Blob([`id,x,y\n${rows.repeat(COPIES)}`]), {
    graph: "auto",
  });
  await dataset.analyse();
  dataset.close();
}
