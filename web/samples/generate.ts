import { randomLcg, randomNormal, shuffler } from "d3";
import { mapInSlices } from "./in-slices.ts";

/** Seeded draws for a generated table. */
export interface Dice {
  normal(): number;
  between(low: number, high: number): number;
  /** Log-normal, with `spread` in decades. */
  around(middle: number, spread: number): number;
}

export type Planted = [name: string, rows: number, draw: (dice: Dice) => string[]];

/** The rows of `groups`, shuffled, as CSV. `header` names the id, then what is drawn. */
export async function generateCsv(
  seed: number,
  header: string[],
  groups: Planted[],
): Promise<string> {
  const random = randomLcg(seed);
  const normal = randomNormal.source(random)();
  const dice: Dice = {
    normal,
    between: (low, high) => low + (high - low) * random(),
    around: (middle, spread) => middle * 10 ** (spread * normal()),
  };
  const members = groups.flatMap((group) => Array<Planted>(group[1]).fill(group));
  const rows = await mapInSlices(members, ([name, , draw]) => [...draw(dice), name].join());
  const lines = shuffler(random)(rows).map((row, index) => `${header[0]}-${index + 1},${row}\n`);
  return `${header.join()},planted\n${lines.join("")}`;
}
