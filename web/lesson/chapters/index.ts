import type { Chapter } from "../scene.ts";
import { flood, opening } from "./flood.tsx";
import { histogram, rows } from "./land.tsx";
import { outliers } from "./outliers.tsx";
import { prune } from "./prune.tsx";
import { bits, scores } from "./scores.tsx";
import { search } from "./search.tsx";
import { shoulders } from "./shoulders.tsx";
import { stitch } from "./stitch.tsx";
import { contract, expand, rawTree } from "./tree.tsx";

/** Saved links hold a place in this list, and the sandbox has the place after the last. */
export const chapters: readonly Chapter[] = [
  rows,
  histogram,
  flood,
  opening,
  rawTree,
  contract,
  prune,
  shoulders,
  expand,
  search,
  stitch,
  outliers,
  scores,
  bits,
];
