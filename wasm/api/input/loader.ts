import type { IndexRequest, TableHandle } from "./bindings.ts";
import type { ColumnInfo, ReadControl, TableInfo } from "./types.ts";

/** What each format offers: a table with no columns loaded yet, and the means to load them. */
export interface Loader {
  table: TableHandle;
  /** As far as the first rows show them. */
  columns: ColumnInfo[];
  /** The columns to load if the caller names none. */
  likely: IndexRequest;
  load(request: IndexRequest, control: ReadControl): Promise<void>;
  /** Complete after the first load. */
  describe(): Pick<TableInfo, "format" | "choices" | "sheets" | "preamble" | "preview" | "ignored">;
  close(): void;
}
