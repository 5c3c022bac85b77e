import type { ComponentType } from "preact";
import { lazy } from "../controls/lazy.tsx";
import type { ShownReport } from "../state/store.ts";
import type { Tab } from "../state/view.ts";
import { Explore } from "./explore.tsx";

interface TabEntry {
  id: Tab;
  label: string;
  Pane: ComponentType<{ report: ShownReport }>;
}

export const tabs: [TabEntry, ...TabEntry[]] = [
  { id: "explore", label: "Explore", Pane: Explore },
  {
    id: "learn",
    label: "Learn",
    Pane: lazy(() => import("../lesson/learn.tsx").then((m) => m.Learn)),
  },
  {
    id: "compare",
    label: "Compare",
    Pane: lazy(() => import("../compare/compare.tsx").then(({ Compare }) => Compare)),
  },
];
