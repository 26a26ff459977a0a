import type { Spot } from "./spot.js";

/** What a panel shows on the board. */
export interface Marks {
  /** The cell that is explained while none is selected. It is drawn as if it were. */
  subject?: Spot | undefined;
  /** Outlined cells. A text takes the place of the cell's own label. */
  boxes?: { at: Spot; style: "solid" | "dashed" | "crossed"; text?: string }[];
  /** A lost one ends in a cross. */
  arrows?: { from: Spot; to: Spot; lost?: boolean }[];
  /** A path that fails does so on its last move. */
  paths?: { spots: Spot[]; fails?: boolean; faint?: boolean }[];
  /** Rows, columns and steps may be fractions. */
  dots?: Spot[];
  /** For a cropped picture: how many cells to show round the start, in place of what the other marks need. */
  reach?: number;
  /** Whether a history's later steps are hidden altogether. */
  hidesFuture?: boolean;
}
