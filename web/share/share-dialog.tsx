import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ANALYSIS_EXTENSION } from "../../wasm/api/share/file.ts";
import { writeLink } from "../../wasm/api/share/index.ts";
import { savedRowsRequest } from "../../wasm/api/share/rows.ts";
import { MAX_NOTES_LENGTH } from "../../wasm/api/share/schema.ts";
import { Dialog } from "../controls/containers.tsx";
import { Check } from "../controls/fields.tsx";
import { workerCalls } from "../engine/connection.ts";
import { useQuery } from "../engine/use-query.ts";
import { formatBytes, plural } from "../format.ts";
import { type ShownReport, table } from "../state/store.ts";
import { CopyField, SaveButton } from "./controls.tsx";
import { currentAnalysis, fileName, wholeReport } from "./current.ts";
import type { DialogProps } from "./menus.tsx";
import { toolHtml } from "./own-page.ts";
import type * as ShareCalls from "./share.calls.ts";
import { notes, setNotes } from "./state.ts";

const calls = workerCalls<typeof ShareCalls>();

const isLocal =
  location.protocol === "file:" || /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

function Included({ report }: { report: ShownReport }): JSX.Element {
  const { counts } = report.histogram;
  const lonely = counts.filter((rows) => rows === 1).length;
  const sums = report.weight ? ` and the sum of ${report.weight}` : "";
  return (
    <section class="stack" aria-label="What is included">
      <h3>What is included</h3>
      <ul>
        <li>
          The histogram: the edges of its bins, and the number of rows{sums} in each of{" "}
          {plural(counts.length, "bin")}.
        </li>
        <li>The settings, the clusters as found, your view, and your names and notes.</li>
        <li>The names of the columns in use; the file’s name, size, SHA-256 and layout.</li>
      </ul>
      <p>
        No rows and no ids, unless you tick the box below. But a bin with one row reveals that row’s
        approximate values{report.weight && `, and its exact ${report.weight}`}: here that holds for{" "}
        {plural(lonely, "bin")}.
      </p>
    </section>
  );
}

function LinkPart({ report }: { report: ShownReport }): JSX.Element {
  const [isEmbed, setEmbed] = useState(false);
  const { value, error, isPending } = useQuery(
    async () => writeLink(await currentAnalysis(report)),
    [report, notes.value],
  );
  const link =
    value && !isPending ? new URL(value + (isEmbed ? "&embed" : ""), location.href).href : "";
  return (
    <section class="stack" aria-label="As a link" aria-busy={isPending}>
      <h3>Link</h3>
      <CopyField label="Link" rows={1} text={link} />
      <Check
        label="Only the figures, for a slide or a course page"
        checked={isEmbed}
        onChange={setEmbed}
      />
      <p class={error ? "error" : "help"}>
        {error ??
          (link
            ? `${formatBytes(link.length)}. The analysis is inside the link, and is sent to no server.`
            : "Making the link…")}
        {link && isLocal && " This page runs on your computer, so send others a report instead."}
      </p>
    </section>
  );
}

function FilePart({ report }: { report: ShownReport }): JSX.Element {
  const [withRows, setWithRows] = useState(false);
  const { columns = [] } = savedRowsRequest(wholeReport(report));
  const names = [...new Set([report.id ?? [], columns].flat())].join(", ");
  const write = async (tool?: string): Promise<Blob> =>
    calls.writeShared(await currentAnalysis(report), { withRows, tool });
  return (
    <section class="stack" aria-label="As a file">
      <h3>File</h3>
      {table.value && (
        <Check
          label={`Include every row, with ${names}`}
          checked={withRows}
          onChange={setWithRows}
        />
      )}
      <div class="row wrap">
        <SaveButton name={fileName("-report.html")} make={async () => write(await toolHtml())}>
          Interactive report
        </SaveButton>
        <SaveButton name={fileName(ANALYSIS_EXTENSION)} make={() => write()}>
          Analysis file
        </SaveButton>
      </div>
      <p class="help">
        The report is one HTML file that opens offline. The analysis file is small: drop it on this
        page, replay it with the command, or apply its settings to new data.
      </p>
    </section>
  );
}

export const ShareDialog = ({ report, onClose }: DialogProps): JSX.Element => (
  <Dialog title="Share this analysis" onClose={onClose}>
    <div class="share stack">
      <textarea
        aria-label="Notes for readers"
        placeholder="Notes for readers"
        rows={2}
        maxLength={MAX_NOTES_LENGTH}
        value={notes.value ?? ""}
        onInput={({ currentTarget }) => setNotes(currentTarget.value)}
      />
      <Included report={report} />
      <LinkPart report={report} />
      <FilePart report={report} />
    </div>
  </Dialog>
);
