import { range } from "d3";
import type { JSX } from "preact";
import { type AxisPair, coordinate, project, sumOver } from "../../charts/projection.ts";
import { formatCount } from "../../format.ts";
import type { ShownReport } from "../../state/store.ts";

const REACH = 3;

interface CloseUpProps {
  report: ShownReport;
  axes: AxisPair;
  /** The bin in the middle. */
  bin: number;
  struck: readonly number[];
}

/** The counts around one bin, with those in `struck` crossed out. Other features are held fixed. */
export function CloseUp({ report: { histogram }, axes, bin, struck }: CloseUpProps): JSX.Element {
  const projection = project(histogram, axes);
  const at = (own: number, axis: number): number => coordinate(histogram, own, axis);
  const [x, y] = [at(bin, axes[0]), projection.yAxis ? at(bin, axes[1]) : 0];
  const isInSlice = (other: number): boolean =>
    histogram.axes.every((_, axis) => axes.includes(axis) || at(other, axis) === at(bin, axis));
  const around = (middle: number, size: number): number[] =>
    range(Math.max(0, middle - REACH), Math.min(size, middle + REACH + 1));
  return (
    <table class="close-up" aria-label="Rows per bin">
      <tbody>
        {around(y, projection.lines)
          .reverse()
          .map((line) => (
            <tr key={line}>
              {around(x, projection.columns).map((column) => {
                const bins = projection.at(column, line).bins.filter(isInSlice);
                const rows = formatCount(sumOver(histogram.counts, bins));
                if (bins.length === 0) return <td key={column} />;
                return (
                  <td key={column} class="land">
                    {bins.some((own) => struck.includes(own)) ? <del>{rows}</del> : rows}
                  </td>
                );
              })}
            </tr>
          ))}
      </tbody>
    </table>
  );
}
