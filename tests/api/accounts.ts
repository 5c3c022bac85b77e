import { randomLcg, randomNormal } from "d3";

export const ORDINARY = 20_000;
export const RING = 300;

/** `id,degree,hubness`: a ridge of ordinary accounts, then a tight ring far below it. */
export function accountRows() {
  const normal = randomNormal.source(randomLcg(1))();
  const rows = [];
  for (let row = 0; row < ORDINARY; row++) {
    const size = 2.5 + normal();
    const hubness = Math.exp(size - 9 + 0.4 * normal());
    rows.push([`user-${row}`, Math.ceil(Math.exp(size)), Number(hubness.toPrecision(5))]);
  }
  for (let row = 0; row < RING; row++) {
    const hubness = Math.exp(-10 + 0.1 * normal());
    rows.push([`ring-${row}`, Math.round(60 + 3 * normal()), Number(hubness.toPrecision(5))]);
  }
  return rows;
}

export const csvOf = (rows, header = "id,degree,hubness") => `${[header, ...rows].join("\n")}\n`;

export const accountsCsv = () => csvOf(accountRows());
