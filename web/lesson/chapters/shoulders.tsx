import { greatest } from "d3";
import { formatCount, formatValue, plural } from "../../format.ts";
import { colours, painted, stageTree } from "../figures/stage-tree.tsx";
import type { Chapter } from "../scene.ts";
import { beforeShoulders, islandIn } from "../trace.ts";

export const shoulders: Chapter = {
  name: "Shoulders",
  scene(subject) {
    const { result, settings } = subject.report;
    const { pruned } = result.tree;
    const found = pruned.filter(({ isShoulder }) => isShoulder);
    const shoulder = islandIn(found, subject.picked) ?? greatest(found, (own) => own.evidence);
    const outcome = settings.shoulders
      ? `This data has ${found.length === 0 ? "no shoulder" : plural(found.length, "shoulder")}.`
      : "These settings do not look for shoulders.";
    return {
      title: "Look for groups that are no peak",
      text: (
        <>
          <p>
            Water only parts what has a valley around it. A group on a steep slope may have none: it
            is a <em>shoulder</em>, and the original cannot see it.
          </p>
          <p>
            The default tries boxes of many sizes. Around each that stands out it fits a smooth{" "}
            <em>backdrop</em>, from the bins outside the box alone. A box with clearly more rows
            than its backdrop is grafted into the tree.
          </p>
        </>
      ),
      formula: shoulder && {
        name: "excess",
        template: "{n} / {e}",
        terms: {
          n: [formatCount(shoulder.seen), "rows in the blue shoulder’s box"],
          e: [formatValue(shoulder.expected), "rows that the backdrop expects there"],
        },
        result: `${formatValue(shoulder.seen / shoulder.expected)} times`,
      },
      verdict: shoulder
        ? {
            tone: "good",
            text: `Its evidence is ${formatValue(shoulder.evidence)}, after allowing for the backdrop’s own error. ${outcome}`,
          }
        : { tone: "plain", text: outcome },
      hint: found.length > 1 ? "Pick another shoulder in the tree to see its numbers." : undefined,
      example: shoulder ? undefined : "shoulder",
      map: {
        caption: shoulder ? "Each shoulder in outline." : "The land, with no shoulder to mark.",
        closeUp: shoulder?.bins,
        marks: {
          regions: found.map((own) =>
            own === shoulder
              ? { bins: own.bins, colour: colours.subject, label: "S" }
              : { bins: own.bins, colour: "var(--ink)" },
          ),
        },
      },
      side: {
        caption: shoulder ? "A shoulder hangs on a dashed line." : "The tree is unchanged.",
        draw: stageTree(subject, pruned, {
          from: beforeShoulders(result),
          isPickable: found.length > 1,
          styles: new Map([
            ...painted(found, "var(--ink)"),
            ...(shoulder ? [[shoulder.id, { colour: colours.subject, label: "S" }] as const] : []),
          ]),
        }),
      },
    };
  },
};
