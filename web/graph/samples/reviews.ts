import { randomLcg } from "d3";

const USERS = 30_000;
const PRODUCTS = 6_000;

/** Accounts that each review `density` of the ring's products, and `cover` other products. */
interface Ring {
  prefix: string;
  accounts: number;
  products: number;
  density: number;
  cover: number;
  /** Its products have honest reviews too. */
  hijacks: boolean;
}

export const RINGS: readonly Ring[] = [
  { prefix: "island", accounts: 150, products: 50, density: 0.5, cover: 0, hijacks: false },
  { prefix: "hired", accounts: 120, products: 200, density: 0.3, cover: 0, hijacks: true },
  { prefix: "masked", accounts: 160, products: 180, density: 0.4, cover: 10, hijacks: false },
  { prefix: "clone", accounts: 120, products: 12, density: 1, cover: 0, hijacks: true },
];

/**
 * A synthetic review network as CSV. It uses only arithmetic that every JavaScript engine rounds
 * alike, so it is the same file everywhere.
 */
export function reviewNetwork(): string {
  const random = randomLcg(0.2019);
  const below = (count: number): number => Math.floor(random() * count);
  const popularProduct = (): number => {
    const draw = 0.2 + 0.8 * random();
    return Math.floor(PRODUCTS * draw * draw * draw * draw);
  };
  const lines = new Set(["user,product"]);
  for (let user = 1; user <= USERS; user++) {
    // A heavy tail: most people write one or two reviews, and a few write hundreds.
    const draw = random() + 0.001;
    const reviews = Math.floor(1 / Math.sqrt(draw * Math.sqrt(draw * Math.sqrt(draw))));
    for (let review = 0; review < reviews; review++) {
      lines.add(`user${user},product${popularProduct()}`);
    }
  }
  for (const { prefix, accounts, products, density, cover, hijacks } of RINGS) {
    const targets = Array.from({ length: products }, (_, index) =>
      hijacks ? `product${PRODUCTS - 1 - below(PRODUCTS / 4)}` : `${prefix}-product${index + 1}`,
    );
    for (let account = 1; account <= accounts; account++) {
      const reviewed = targets.filter(() => random() < density);
      const disguise = Array.from({ length: cover }, () => `product${popularProduct()}`);
      for (const product of [...reviewed, ...disguise]) lines.add(`${prefix}${account},${product}`);
    }
  }
  return `${[...lines].join("\n")}\n`;
}
