import { randomInt, randomLcg, randomNormal, randomUniform, shuffler } from "d3";
import { mapInSlices } from "./in-slices.ts";

interface Account {
  prefix?: string;
  following: number;
  followers: number;
  postsPerDay?: number;
  ageDays?: number;
}

/** Made-up accounts of a social network, as CSV: a broad crowd, three planted groups and strays. */
export async function accountsCsv(ordinary = 40_000): Promise<string> {
  const random = randomLcg(0.42);
  const normal = randomNormal.source(random)();
  const between = (low: number, high: number): number => randomUniform.source(random)(low, high)();
  const around = (middle: number, spread: number): number => middle * 10 ** (spread * normal());
  const syllables = "ka lo mi ren ta vu so pe din ar el no bi ru za fen ju go hal wy".split(" ");
  const anySyllable = randomInt.source(random)(syllables.length);
  const anyName = (): string => `${syllables[anySyllable()]}${syllables[anySyllable()]}_`;

  const groups: [planted: string, size: number, draw: () => Account][] = [
    [
      "",
      ordinary,
      () => {
        const following = around(160, 0.42);
        return { following, followers: around(110 * (following / 160) ** 0.95, 0.3) };
      },
    ],
    [
      "followers for hire",
      420,
      () => ({
        prefix: "promo_",
        following: around(1900, 0.06),
        followers: around(22, 0.13),
        ageDays: between(20, 45),
      }),
    ],
    [
      "boosted accounts",
      260,
      () => ({ following: around(75, 0.07), followers: around(430, 0.06) }),
    ],
    [
      "scripted sign-ups",
      90,
      () => ({ prefix: "user_", following: 250, followers: 3, postsPerDay: 24, ageDays: 7 }),
    ],
    ["stray", 14, () => ({ following: 10 ** between(0.5, 3.8), followers: 10 ** between(0.3, 4) })],
  ];

  const members = groups.flatMap((group) => Array<typeof group>(group[1]).fill(group));
  const accounts = await mapInSlices(members, ([planted, , draw]) => ({ planted, ...draw() }));
  const lines = await mapInSlices(shuffler(random)(accounts), (account, index) =>
    [
      `${account.prefix ?? anyName()}${1000 + index}`,
      Math.round(account.following),
      Math.round(account.followers),
      (account.postsPerDay ?? around(0.8, 0.45)).toFixed(3),
      Math.round(account.ageDays ?? 1 + 2000 * (random() + random())),
      account.planted || "none",
    ].join(),
  );
  return `account,following,followers,posts_per_day,age_days,planted\n${lines.join("\n")}\n`;
}
