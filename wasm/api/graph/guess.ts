import type { TableInfo } from "../input/types.ts";
import { bannerHint, type Hint, namedEnds } from "./hints.ts";
import type { EdgeColumns, EdgeShape } from "./network.ts";

/** An edge list has few columns beside its ends: a weight, a time, a type or a label. */
const MOST_NAMED_COLUMNS = 8;
const MOST_UNNAMED_COLUMNS = 5;
/** Where an end has fewer values, it is a category, such as the label `target` of a data set. */
const FEWEST_NODES = 20;

/** Two columns of text have nothing to plot unless they are a graph. */
const isPairOfNames = ({ columns }: TableInfo): boolean =>
  columns.length === 2 && columns.every(({ kind }) => kind === "text");

/** Whether the rows are worth a look: nothing but a header or a decimal point is read here. */
export function mayBeEdges(info: TableInfo, { source, target }: EdgeColumns): boolean {
  const { columns, preview, choices } = info;
  if (columns.length < 2) return false;
  if (bannerHint(info) || isPairOfNames(info)) return true;
  const holdsIds = (column: number): boolean =>
    columns[column]?.kind === "text" ||
    preview.every((row) => !/^[+-]|[.,]\d*[1-9]/.test(row[column] ?? ""));
  if (!holdsIds(source) || !holdsIds(target)) return false;
  if (namedEnds(info)) return columns.length <= MOST_NAMED_COLUMNS;
  return choices.header === false && columns.length <= MOST_UNNAMED_COLUMNS;
}

/** The kind of graph that a table most likely is, if it is one. `look` reads all the edges. */
export function guessKind(info: TableInfo, look: () => EdgeShape): Hint | undefined {
  const banner = bannerHint(info);
  if (banner && banner.kind !== "directed") return banner;
  const named = namedEnds(info);
  const { isPlausible, kind, isOneWay, counts } = look();
  const hasManyNodes = Math.min(counts.sources, counts.targets) >= FEWEST_NODES;
  const isNamed = named && (hasManyNodes || info.columns.length === 2);
  const hasSharedEnds =
    kind !== "bipartite" || Math.min(counts.sources, counts.targets) < counts.edges;
  const linksNames = isPairOfNames(info) && hasSharedEnds;
  if (!banner && !isNamed && !isPlausible && !linksNames) return undefined;

  if (named?.kind === "bipartite") return named;
  if (kind === "undirected") return { kind, reason: "it lists every edge in both directions" };
  if (banner) return banner;
  if (kind === "bipartite") return { kind, reason: "no id is in both columns" };
  if (named) return named;
  return isOneWay
    ? { kind: "undirected", reason: "every line has the lower id first" }
    : { kind, reason: "its lines are pairs of ids that come up again and again" };
}
