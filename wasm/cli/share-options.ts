import type { Option } from "./options.ts";

export const shareOptions: Record<string, Option> = {
  save: {
    value: "OUT.json",
    help: "Write an analysis file. `eaglemine OUT.json` replays it, and fails if it differs.",
  },
  report: { value: "OUT.html", help: "Write an interactive report that works offline." },
  "with-rows": { help: "Put the ids and the analysed columns into --save and --report." },
  notes: { value: "TEXT", help: "Notes for the readers of --save and --report." },
  "settings-from": {
    value: "SAVED",
    help: "Take columns, scales and settings from an analysis file; other options overrule it.",
  },
  open: { help: "Serve the page on this computer, showing FILE if one is named." },
};
