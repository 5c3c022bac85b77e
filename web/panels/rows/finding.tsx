import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { FoundRow, Row } from "../../../wasm/api/index.ts";
import { noZoom } from "../../charts/frame.ts";
import { IconButton } from "../../controls/icon.tsx";
import { formatCount } from "../../format.ts";
import { calls } from "../../state/actions.ts";
import type { ShownReport } from "../../state/store.ts";
import { runTask } from "../../state/tasks.ts";
import { setView } from "../../state/view.ts";

export interface Finding {
  id: string;
  features: string[];
  /** The rows with that id; the first is the one described. */
  rows: FoundRow[];
}

/** The row that the user looked up. The map points at it. */
export const finding = signal<Finding>();

const dismiss = (): void => {
  finding.value = undefined;
};

export function useFinding(report: ShownReport) {
  useEffect(() => dismiss, [report]);
  async function find(id: string, row?: number): Promise<void> {
    const rows = await runTask("Finding the id", () => calls.findRows(id));
    if (!rows) return;
    rows.sort((a, b) => Number(b.row === row) - Number(a.row === row));
    finding.value = { id, features: report.features, rows };
    if (row === undefined && rows.length > 0) setView({ zoom: noZoom });
  }
  return { finding: finding.value, find, dismiss, show: ({ id, row }: Row) => find(id, row) };
}

export function FindBox({ onFind }: { onFind(id: string): void }): JSX.Element {
  return (
    <input
      type="search"
      aria-label="Find id"
      placeholder="Find id…"
      enterKeyHint="search"
      onKeyDown={({ key, currentTarget: { value } }) => {
        if (key === "Enter" && value.trim()) onFind(value.trim());
      }}
    />
  );
}

export function FindingNote(props: { finding: Finding; onDismiss(): void }): JSX.Element {
  const { id, features, rows } = props.finding;
  const [first] = rows;
  const values = first?.cells.map((cell, index) => `${features[index]} ${cell || "missing"}`);
  return (
    <div class="row finding">
      <p class="grow">
        {first ? (
          <>
            <strong>{id}</strong> ({values?.join(", ")}): {first.reason}
            {rows.length > 1 && ` This is row ${formatCount(first.row)}; other rows share its id.`}
          </>
        ) : (
          <>
            No row has the id <strong>{id}</strong>.
          </>
        )}
      </p>
      <IconButton icon="close" label="Dismiss the finding" onClick={props.onDismiss} />
    </div>
  );
}
