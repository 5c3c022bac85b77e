import { randomLcg, randomNormal } from "d3";

/** 20,000 ordinary accounts, then a ring of 300 whose ids are `ringPrefix` and a number. */
export function accountsCsv({
  seed = 0.42,
  header = "id,degree,hubness",
  ringPrefix = "ring-",
} = {}) {
  const normal = randomNormal.source(randomLcg(seed))();
  const lines = [header];
  for (let row = 0; row < 20_000; row++) {
    const size = 3 + 0.8 * normal();
    const hubness = Math.exp(size - 8 + 0.4 * normal());
    lines.push(`account-${row},${Math.ceil(Math.exp(size))},${hubness.toPrecision(5)}`);
  }
  for (let row = 0; row < 300; row++) {
    const hubness = Math.exp(-8 + 0.08 * normal());
    lines.push(`${ringPrefix}${row},${Math.round(150 + 8 * normal())},${hubness.toPrecision(5)}`);
  }
  return `${lines.join("\n")}\n`;
}
