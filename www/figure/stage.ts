import type { Spot } from "../board/tiles.js";
import type { Facts, Look } from "../generated/core.js";
import type { FigureWords } from "../locale/figure.js";
import type { Lang } from "../locale/lang.js";
import type { Figure } from "./figure.js";
import type { Solution } from "./solution.js";

/** All that the views of a sound scene draw from, for one frame. */
export interface Stage {
  figure: Figure;
  solution: Solution;
  facts: Facts;
  look: Look;
  lang: Lang;
  words: FigureWords;
  /** A cell as the reader knows it: `(2, 3)`, or `5 m`. */
  place(cell: Spot): string;
}

/** Something else for presses on the board to do than select: painting, dragging, drawing a path. */
export interface Tool {
  /** Whether it takes a press on this cell. The page then does not scroll with the finger. */
  grabs(spot: Spot): boolean;
  /** By pointer, or by Enter on the selected cell. */
  press(spot: Spot): void;
  /** The pointer has entered another cell. */
  drag?(spot: Spot): void;
  release?(): void;
  cursor: "grab" | "crosshair";
}
