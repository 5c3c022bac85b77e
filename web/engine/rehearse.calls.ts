import type { Session } from "./session.ts";

const DISTINCT_ROWS = 2000;

/** Reads and analyses a made table, so that the browser optimises that code before a file comes. */
export async function rehearse({ engine }: Session, rows: number): Promise<void> {
  const line = (_: unknown, row: number): string => `u${row},${row % 37},${(row % 41) / 8}\n`;
  const lines = Array.from({ length: DISTINCT_ROWS }, line).join("");
  const table = new Blob([`id,x,y\n${lines.repeat(rows / DISTINCT_ROWS)}`]);
  const dataset = await engine.open(table, { graph: "auto" });
  await dataset.analyse();
  dataset.close();
}
