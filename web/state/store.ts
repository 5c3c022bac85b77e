import { signal } from "@preact/signals";
import type { AnalyseOptions, HistogramReport, Report, TableInfo } from "../../wasm/api/index.ts";
import type { OpenChoices } from "../engine/analysis.calls.ts";

// What is on show. Only the actions in actions.ts write here.

/** A shared report has a histogram and features, but none of the fields that need rows. */
export type ShownReport = HistogramReport & Pick<Report, "features"> & Partial<Report>;

export interface Table {
  file: File;
  /** What the user chose; `info.choices` has the guesses too. */
  choices: OpenChoices;
  info: TableInfo;
}

export interface Heading {
  title: string;
  /** One line on where the data comes from, or what to look for. */
  caption?: string | undefined;
}

/** The last good result. Undefined only until the first arrives. */
export const report = signal<ShownReport>();

/** Where its rows are; undefined if there are none. */
export const table = signal<Table>();

export const heading = signal<Heading>({ title: "" });

/** The options as the controls show them: ahead of `report` while the engine works. */
export const request = signal<AnalyseOptions>({});
