import type { JSX } from "preact";
import { clusterColour } from "../charts/colours.ts";

/** A cluster's number in its colour, as on the map. */
export const ClusterChip = ({ id }: { id: number }): JSX.Element => (
  <span class={id < 0 ? "chip outlier" : "chip"} style={{ "--colour": clusterColour(id) }}>
    {id < 0 ? "×" : id}
  </span>
);
