import { type Dice, generateCsv } from "./generate.ts";

const payment = (amount: number, seconds: number): string[] => [
  amount.toFixed(2),
  seconds.toFixed(2),
];

/** A streak, a group on the crowd's slope and a group apart. */
export const paymentsCsv = (): Promise<string> =>
  generateCsv(
    0.31,
    ["payment", "amount", "checkout_seconds"],
    [
      [
        "none",
        60_000,
        ({ around }) => {
          const amount = around(45, 0.42);
          return payment(amount, around(70 * (amount / 45) ** 0.25, 0.24));
        },
      ],
      ["card tests", 300, ({ around }) => payment(1, around(4, 0.14))],
      ["gift cards", 300, ({ around }) => payment(around(170, 0.055), around(38, 0.04))],
      ["resellers", 150, ({ around }) => payment(around(900, 0.08), around(6, 0.06))],
    ],
  );

/** Postage follows weight and distance, so the parcels lie on a sheet that no pair shows. */
function parcel({ normal }: Dice, weight: number, distance: number, discount = 0): string[] {
  const postage = 30 + 4 * weight + 4 * distance + 0.35 * normal() - discount;
  return [(12 + 2 * weight).toFixed(3), (600 + 100 * distance).toFixed(1), postage.toFixed(3)];
}

export const parcelsCsv = (): Promise<string> =>
  generateCsv(
    0.57,
    ["parcel", "weight_kg", "distance_km", "postage"],
    [
      ["none", 60_000, (dice) => parcel(dice, dice.normal(), dice.normal())],
      [
        "underpaid",
        150,
        (dice) => parcel(dice, 0.9 + 0.25 * dice.normal(), 0.9 + 0.25 * dice.normal(), 8.5),
      ],
    ],
  );

/** One skewed, curved crowd and nothing else. */
export const visitsCsv = (): Promise<string> =>
  generateCsv(
    0.83,
    ["visit", "seconds", "kilobytes"],
    [
      [
        "none",
        50_000,
        ({ around }) => {
          const seconds = around(90, 0.5);
          return [seconds.toFixed(2), around(300 + 6 * seconds, 0.22).toFixed(1)];
        },
      ],
    ],
  );
