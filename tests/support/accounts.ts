import { randomLcg, randomNormal } from "d3";

export const ORDINARY = 20_000;
export const RING = 300;

/** `id,degree,hubness`: a ridge of ordinary accounts, then a tight ring far below it. */
export function accountRows({ seed = 0.42, ringPrefix = "ring-" } = {}) {
  const normal = randomNormal.source(randomLcg(seed))();
  const rounded = (value) => Number(value.toPrecision(5));
  const rows = [];
  for (let row = 0; row < ORDINARY; row++) {
    const size = 3 + 0.8 * normal();
    const hubness = Math.exp(size - 8 + 0.4 * normal());
    rows.push([`account-${row}`, Math.ceil(Math.exp(size)), rounded(hubness)]);
  }
  for (let row = 0; row < RING; row++) {
    const hubness = Math.exp(-8 + 0.08 * normal());
    rows.push([`${ringPrefix}${row}`, Math.round(150 + 8 * normal()), rounded(hubness)]);
  }
  return rows;
}

export const csvOf = (rows, header = "id,degree,hubness") => `${[header, ...rows].join("\n")}\n`;

export const accountsCsv = ({ header = undefined, ...options } = {}) =>
  csvOf(accountRows(options), header);
