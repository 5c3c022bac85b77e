import { randomLcg, randomNormal } from "d3";

export const PLANTED = 200;

/**
 * Columns of every dull kind, then noise up to `measures` in all. The last `PLANTED` rows are a
 * micro-cluster in `visits` and `spend`, and share a name prefix, a city and a narrow `age`.
 */
export function wideCsv(rows = 10_000, measures = 10, seed = 0.5) {
  const random = randomLcg(seed);
  const normal = randomNormal.source(random)();
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const noise = Array.from({ length: measures - 8 }, (_, index) => `noise${index + 1}`);
  const lines = [
    `name,line,version,bot,stars,city,metres,feet,tier,balance,age,visits,length,spend,${noise}`,
  ];
  for (let row = 0; row < rows; row++) {
    const isBot = row >= rows - PLANTED;
    const metres = 100 + 15 * normal() + (random() < 0.3 ? 90 : 0);
    const level = isBot ? 4.5 + 0.05 * normal() : 3 + 0.8 * normal();
    const spend = isBot ? 2.2 + 0.05 * normal() : level + 0.4 * normal();
    const numbers = [
      metres,
      metres * 3.281,
      10 * Math.floor(12 * random()) + 0.3 * normal(),
      random() < 0.3 ? 0 : Math.exp(6 + normal()),
      isBot ? 38 + 4 * random() : 40 + 10 * normal(),
      Math.exp(level),
      Math.exp(normal()),
      Math.exp(spend),
      ...noise.map(() => normal()),
    ];
    const name = `${isBot ? "promo_" : pick(["a", "k", "p"])}${row}`;
    const city = isBot ? "Oslo" : pick(["Lima", "Pune", "Oslo", "Accra", "Perth"]);
    const cells = [name, row + 1, 7, Number(isBot), pick([1, 2, 3, 4, 5]), city];
    lines.push([...cells, ...numbers.map((value) => value.toFixed(3))].join());
  }
  return `${lines.join("\n")}\n`;
}
