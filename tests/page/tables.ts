import { randomLcg, randomNormal } from "d3";

/** A crowd of customers, a ring of 200 apart from it, and one customer far from both. */
export function ordersCsv({
  header = "customer,orders,spend",
  ring = "ring",
  crowd = 12_000,
} = {}) {
  const normal = randomNormal.source(randomLcg(0.7))();
  const lines = [header];
  const add = (id: string, orders: number, spend: number) =>
    lines.push(`${id},${orders.toFixed(3)},${spend.toFixed(2)}`);
  for (let row = 0; row < crowd; row++) add(`c${row}`, 50 + 6 * normal(), 500 + 60 * normal());
  for (let row = 0; row < 200; row++) add(`${ring}${row}`, 89 + (row % 20) / 10, 190 + row / 10);
  add("loner", 90, 760);
  return `${lines.join("\n")}\n`;
}

/** Four clouds on alternate corners of a cube, and 150 rows on a fifth that each hides in 2-D. */
export function cubeCsv() {
  const normal = randomNormal.source(randomLcg(0.3))();
  const cloud = (name: string, rows: number, corner: number[], spread: number) =>
    Array.from({ length: rows }, (_, row) =>
      [
        `${name}${row}`,
        ...corner.map((at) => (20 + 10 * at + spread * normal()).toFixed(3)),
      ].join(),
    );
  const corners = [
    [0, 0, 0],
    [1, 1, 0],
    [1, 0, 1],
    [0, 1, 1],
  ];
  return [
    "name,a,b,c",
    ...corners.flatMap((corner, index) => cloud(`cloud${index}_`, 5000, corner, 1.2)),
    ...cloud("hidden", 150, [1, 1, 1], 0.6),
  ].join("\n");
}
