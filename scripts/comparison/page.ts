import { format, groups, max, mean, min } from "d3";
import { isBaseline, methods } from "../../web/compare/methods.ts";
import type { Measured, Outcome } from "./measure.ts";

const whole = format(",.0f");
const percent = format(".1%");
const names = methods.map(({ name }) => name);

/** EagleMine's savings in the paper, by baseline. */
const published: Record<string, number> = {
  xmeans: 0.655,
  gmeans: 0.202,
  dbscan: 0.79,
  sting: 0.816,
};

function table(head: string[], rows: string[][]): string {
  const rule = head.map((_, column) => (column === 0 ? "---" : "--:"));
  return [head, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

const titleOf = ({ name, features }: Measured): string =>
  `${name}: ${features.join(", ")}`.replace(/[|<*[\\`]/g, "\\$&");

const bitsOf = ({ outcomes }: Measured, place: number): number =>
  outcomes[place]?.bits ?? Number.NaN;
const baselines = methods.flatMap((method, place) =>
  isBaseline(method) ? { ...method, place } : [],
);
const bestBaseline = (view: Measured): number =>
  min(baselines, ({ place }) => bitsOf(view, place)) ?? Number.NaN;
const saving = (view: Measured, other: number): number => 1 - bitsOf(view, 0) / other;

function savings(measured: Measured[]): string {
  const rows = groups(measured, ({ group }) => group).map(([group, views]) => [
    group,
    ...baselines.map(({ place }) =>
      percent(mean(views, (view) => saving(view, bitsOf(view, place))) ?? 0),
    ),
    percent(mean(views, (view) => saving(view, view.noModel)) ?? 0),
    `${views.filter((view) => bitsOf(view, 0) < bestBaseline(view)).length} of ${views.length}`,
  ]);
  return table(
    ["Data", ...baselines.map(({ name }) => name), "No model", "Beats every baseline"],
    [...rows, ["Published", ...baselines.map(({ id }) => percent(published[id] ?? 0)), "", ""]],
  );
}

const boldIf = (isBest: boolean, text: string): string => (isBest ? `**${text}**` : text);

function bitsRow(view: Measured): string[] {
  const fewest = Math.min(view.noModel, ...view.outcomes.map(({ bits }) => bits));
  return [
    titleOf(view),
    ...view.outcomes.map(
      ({ bits, clusters }) => `${boldIf(bits === fewest, whole(bits))} (${clusters})`,
    ),
    boldIf(view.noModel === fewest, whole(view.noModel)),
    percent(saving(view, bestBaseline(view))),
  ];
}

function detectionRow(view: Measured): string[] {
  const together = ({ score }: Outcome): string => (score?.clustered.f1 ?? 0).toFixed(2);
  const alone = ({ score }: Outcome): string =>
    (max(score?.clusters.slice(1) ?? [], ({ f1 }) => f1) ?? 0).toFixed(2);
  const cell = (figure: (outcome: Outcome) => string, outcome: Outcome): string =>
    boldIf(figure(outcome) === max(view.outcomes, figure), figure(outcome));
  return [
    titleOf(view),
    ...view.outcomes.map((outcome) => `${cell(together, outcome)} / ${cell(alone, outcome)}`),
  ];
}

export const generatedMark = "<!-- Everything below is written by `npm run comparison`. -->";

/** The measured part of docs/comparison.md. */
export function renderFigures(measured: Measured[]): string {
  const bitsTables = groups(measured, ({ group }) => group).flatMap(([group, views]) => [
    `### ${group}`,
    table(["Data", ...names, "No model", "Saving on the best baseline"], views.map(bitsRow)),
  ]);
  const labelled = measured.filter(({ outcomes }) => outcomes[0]?.score);
  const parts = [
    generatedMark,
    "## Savings",
    "The mean share of each baseline's bits that EagleMine saves. The published figures are for other data, and for a code that did not pay for positions.",
    savings(measured),
    "## Bits",
    "The number of clusters is in brackets. The fewest bits are bold.",
    ...bitsTables,
    "## Detection",
    "F1 against the rows known to be unusual: of all clusters but the main one together / of the best single one. The highest of each is bold.",
    table(["Data", ...names], labelled.map(detectionRow)),
  ];
  return `${parts.join("\n\n")}\n`;
}
