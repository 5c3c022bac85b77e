import "./share.css";
import type { ComponentType, JSX } from "preact";
import { useState } from "preact/hooks";
import { lazy } from "../controls/lazy.tsx";
import { report, type ShownReport } from "../state/store.ts";

export interface DialogProps {
  report: ShownReport;
  onClose(): void;
}

const Share = lazy(async () => (await import("./share-dialog.tsx")).ShareDialog);
const Export = lazy(async () => (await import("./export-dialog.tsx")).ExportDialog);

function Menu({ label, Content }: { label: string; Content: ComponentType<DialogProps> }) {
  const [isOpen, setOpen] = useState(false);
  const shown = report.value;
  return (
    <>
      <button
        type="button"
        class="quiet"
        aria-haspopup="dialog"
        disabled={!shown}
        onClick={() => setOpen(true)}
      >
        {label}
      </button>
      {isOpen && shown && <Content report={shown} onClose={() => setOpen(false)} />}
    </>
  );
}

export const ShareMenus = (): JSX.Element => (
  <>
    <Menu label="Share" Content={Share} />
    <Menu label="Export" Content={Export} />
  </>
);
