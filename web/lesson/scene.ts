import type { ComponentChildren } from "preact";
import type { Bins } from "../../wasm/api/index.ts";
import type { Ellipses, Marks } from "../charts/marks.ts";
import type { AxisPair, BinList } from "../charts/projection.ts";
import type { Layer } from "../charts/shading.ts";
import type { ShownReport } from "../state/store.ts";
import type { Formula } from "./formula.tsx";

/** What a scene is made from. */
export interface Subject {
  report: ShownReport;
  axes: AxisPair;
  /** Which of its chapter's scenes, from 0. */
  beat: number;
  /** The id of the island or cluster that the reader put into the formula. */
  picked: number | undefined;
  pick(id: number): void;
  /** In a chapter with `water`, the number of steps that it has risen above level 1. */
  rise: number;
  /** In a chapter that `triesOpening`, the bins that an opening erases or would erase. */
  eroded: Bins | undefined;
}

export interface Verdict {
  tone: "good" | "bad" | "plain";
  text: string;
}

export interface Shore {
  bins: BinList;
  colour?: string;
  /** Shades the bins instead. */
  isShaded?: boolean;
}

/** One screen of the walk. In its functions, `t` runs from 0 to 1 as the scene enters. */
export interface Scene {
  title: string;
  text: ComponentChildren;
  formula?: Formula | undefined;
  /** The conditions that the engine checked, with their numbers. */
  checks?: { text: string; passed: boolean }[] | undefined;
  verdict?: Verdict | undefined;
  hint?: string | undefined;
  /** The sandbox case that shows what this data does not. */
  example?: string | undefined;
  map: {
    /** Shown under the map, and its text equivalent. */
    caption: string;
    marks?: Marks | undefined;
    /** Thin outlines, for islands that are too many or too large to mark. */
    shores?: readonly Shore[];
    /** The map moves in on these bins. */
    closeUp?: BinList | undefined;
    focus?: BinList | undefined;
    layer?: Layer;
    water?: (t: number) => number;
    /** A model that grows from its mean. */
    fit?: Ellipses | undefined;
    /** Rows as dots, which `gather` in their bins. */
    dots?: "scatter" | "gather";
    /** Draws the line of the cross-section. */
    isCut?: boolean;
  };
  side: { caption: string; draw(t: number): ComponentChildren };
  milliseconds?: number;
}

export interface Chapter {
  name: string;
  /** How many scenes it has; one if left out. */
  beats?(report: ShownReport): number;
  scene(subject: Subject): Scene;
  /** Gives it a water slider, which rises by itself as far as this. */
  water?(report: ShownReport): number;
  triesOpening?: boolean;
}
