import type { JSX } from "preact";
import type { ColumnInfo, TableInfo } from "../../../wasm/api/index.ts";

const shownColumns = 200;
const shownLines = 30;

const kindOf = ({ isId, kind }: ColumnInfo): string => (isId ? "id" : kind);

/** The top of the file as it was understood, so that a wrong guess can be seen. */
export function Preview({ info }: { info: TableInfo }): JSX.Element {
  const columns = info.columns.slice(0, shownColumns);
  return (
    <>
      {info.preamble.length > 0 && (
        <>
          <h3>Above the table</h3>
          <pre>{info.preamble.slice(0, shownLines).join("\n")}</pre>
        </>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls by keyboard. */}
      <section class="file-preview" aria-label="First rows" tabIndex={0}>
        <table>
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column.name} scope="col">
                  {column.name} <span class="help">{kindOf(column)}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {info.preview.map((cells, row) => (
              <tr key={row}>
                {columns.map(({ name }, column) => (
                  <td key={name} class="clip">
                    {cells[column]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {info.columns.length > shownColumns && (
        <p class="help">The first {shownColumns} columns are shown.</p>
      )}
    </>
  );
}
