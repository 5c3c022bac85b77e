import { greatest, range, sum } from "d3";
import { fullestBin, sumOver } from "../../charts/projection.ts";
import { formatCount, formatShare, formatValue, plural } from "../../format.ts";
import { CloseUp } from "../figures/close-up.tsx";
import { CrossSection } from "../figures/cross-section.tsx";
import { colours } from "../figures/stage-tree.tsx";
import type { Chapter } from "../scene.ts";
import { beforeShoulders, highestBin, islandsAt, leavesOf, levelAfter, perBin } from "../trace.ts";

export const flood: Chapter = {
  name: "Flood",
  // It stops amid the levels at which the most of the islands that Prune keeps are standing.
  water({ result, settings }) {
    const leaves = leavesOf(beforeShoulders(result));
    const top = result.tree.raw.at(-1)?.level ?? 1;
    const standing = (rise: number): number => {
      const water = levelAfter(rise, settings.levelStep);
      return leaves.filter(({ level, peak }) => level <= water + 1e-6 && water + 0.5 <= peak)
        .length;
    };
    const rises = range(Math.round((top - 1) / settings.levelStep) + 1);
    const best = greatest(rises, standing) ?? 0;
    const alike = rises.filter((rise) => standing(rise) === standing(best));
    return alike[Math.floor(alike.length / 2)] ?? 0;
  },
  scene({ report, axes, rise }) {
    const { levelStep, minIslandBins, minIslandRows } = report.settings;
    const level = levelAfter(rise, levelStep);
    const islands = islandsAt(report.result.tree.raw, level);
    const least = [
      minIslandBins > 1 && plural(minIslandBins, "bin"),
      minIslandRows > 1 && plural(minIslandRows, "row"),
    ].filter(Boolean);
    const reading = `${plural(islands.length, "island")} at ${perBin(level)}`;
    return {
      title: "Flood the land",
      text: (
        <>
          <p>
            Water rises in steps. Dry bins that touch, even at a corner, form an <em>island</em>
            {least.length > 0 && ` if it has at least ${least.join(" and ")}`}.
          </p>
          <p>
            No one level is right. A faint group drowns before a dense one has parted from the
            crowd, so the method tries them all.
          </p>
        </>
      ),
      formula: {
        name: "level",
        template: "1 + {k} × {ρ}",
        terms: { k: [`${rise}`, "steps so far"], ρ: [`${levelStep}`, "the rise at each step"] },
        result: `${formatValue(level)}, or ${perBin(level)}`,
      },
      verdict: {
        tone: "plain",
        text: `${reading}, with ${plural(
          sum(islands, ({ rows }) => rows),
          "row",
        )}.`,
      },
      map: {
        caption: `${reading}, each with an outline.`,
        water: () => level,
        isCut: true,
        shores: islands,
      },
      side: {
        caption: "The same water, from the side.",
        draw: () => <CrossSection report={report} axes={axes} logShare={1} water={level} />,
      },
    };
  },
};

export const opening: Chapter = {
  name: "Opening",
  triesOpening: true,
  scene({ report, axes, eroded }) {
    const { histogram, result, settings } = report;
    const isOff = settings.opening === "none";
    const bins = Array.from(eroded ?? []);
    const [lost, all] = [sumOver(histogram.counts, bins), sum(histogram.counts)];
    const fullest = fullestBin(histogram, bins) ?? highestBin(result);
    const probe = histogram.axes.map(() => 2).join(" × ");
    const erases = isOff ? "would erase" : "erases";
    const inRed = histogram.axes.length > 2 ? "the cells in front of any bin" : "the bins";
    return {
      title: isOff ? "The opening is left out" : "Sweep away thin land",
      text: (
        <>
          <p>
            An <em>opening</em> slides a probe of {probe} bins over the land, and erases each bin
            that it cannot cover without touching an empty one. Specks and thin bridges go.
            {settings.opening === "every-level" && " Here that is done again at every level."}
          </p>
          <p>
            But rows that act exactly alike fill one bin, or a streak one bin wide, and they go too.{" "}
            {isOff
              ? "That is why these settings skip the opening, and leave noise to Prune."
              : "That is why the default preset skips it."}
          </p>
        </>
      ),
      formula: eroded && {
        name: "share lost",
        template: "{n} / {N}",
        terms: {
          n: [formatCount(lost), `rows in the ${plural(bins.length, "bin")} that it ${erases}`],
          N: [formatCount(all), "all rows"],
        },
        result: formatShare(lost / all),
      },
      verdict: eroded && {
        tone: "plain",
        text:
          bins.length === 0
            ? `It ${erases} nothing here.`
            : `The fullest bin that it ${erases} holds ${plural(sumOver(histogram.counts, [fullest]), "row")}.`,
      },
      map: {
        caption: `In red, ${inRed} that the opening ${erases}${bins.length > 0 ? "; ! marks the fullest" : ""}.`,
        focus: bins.length > 0 ? bins : undefined,
        shores: [{ bins, colour: colours.doomed, isShaded: true }],
        marks: {
          regions: bins.length > 0 ? [{ bins: [fullest], colour: colours.doomed, label: "!" }] : [],
        },
      },
      side: {
        caption:
          bins.length > 0
            ? `The counts around that bin. No ${probe} probe fits on those that are struck out.`
            : "The counts around the summit.",
        draw: () => eroded && <CloseUp report={report} axes={axes} bin={fullest} struck={bins} />,
      },
    };
  },
};
