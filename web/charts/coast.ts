import { contours, curveBasisClosed, line } from "d3";
import { boxAround, type MapCell, type Projection } from "./projection.ts";

const smooth = line().curve(curveBasisClosed).digits(2);

/**
 * A rounded outline of `cells`, in bin units. It takes in the empty cells next to them, which
 * joins a speckled cluster into one shape, but never a cell with other rows or an axis break.
 */
export function coastPath(projection: Projection, cells: readonly MapCell[]): string {
  if (cells.length === 0) return "";
  const box = boxAround(cells);
  const [left, bottom] = [box.x0 - 1, box.y0 - 1];
  const [width, height] = [box.x1 - box.x0 + 3, box.y1 - box.y0 + 3];
  const mask = new Array<number>(width * height).fill(0);
  const isOpen = ({ x, y, rows }: MapCell): boolean =>
    rows === 0 && !projection.xAxis.breaks.includes(x) && !projection.yAxis?.breaks.includes(y);
  for (const cell of cells) {
    for (let y = Math.max(0, cell.y - 1); y <= Math.min(projection.lines - 1, cell.y + 1); y++) {
      for (
        let x = Math.max(0, cell.x - 1);
        x <= Math.min(projection.columns - 1, cell.x + 1);
        x++
      ) {
        const near = projection.at(x, y);
        if (near === cell || isOpen(near)) mask[(y - bottom) * width + x - left] = 1;
      }
    }
  }
  return contours()
    .size([width, height])
    .contour(mask, 0.5)
    .coordinates.flat()
    .map((ring) => smooth(ring.slice(1).map(([x = 0, y = 0]) => [left + x, bottom + y])))
    .join("");
}
