import { expect, test } from "vitest";
import { clusterStyles } from "../../web/charts/cluster-styles.ts";

// The root forks into 1, 2 and 3, and 3 into 4 and 5. The search kept 1, 2 and 3.
const expanded = [
  { id: 0, parent: -1, peak: 9, bins: [0, 1, 2, 3] },
  { id: 1, parent: 0, peak: 9, bins: [0] },
  { id: 2, parent: 0, peak: 8, bins: [1] },
  { id: 3, parent: 0, peak: 6, bins: [2, 3] },
  { id: 4, parent: 3, peak: 5, bins: [2] },
  { id: 5, parent: 3, peak: 6, bins: [3] },
];
const styles = clusterStyles(
  { counts: [500, 250, 30, 60] },
  {
    tree: { expanded },
    visits: [1, 2, 3].map((island) => ({ island, verdict: "accepted" })),
    clusters: [
      { id: 0, islands: [1] },
      { id: 1, islands: [3] },
    ],
    labels: [0, 0, 1, 1],
  },
);

test("a kept island whose rows went to the main cluster is drawn as part of it", () => {
  expect(styles.get(1).word).toBe("main");
  expect(styles.get(2)).toEqual(styles.get(1));
  expect(styles.has(0)).toBe(false);
});

test("a cluster's number stands on its highest tip, clear of its own branches", () => {
  expect([3, 4, 5].map((id) => styles.get(id).label)).toEqual([undefined, undefined, "1"]);
  expect(new Set([3, 4, 5].map((id) => styles.get(id).colour)).size).toBe(1);
});
