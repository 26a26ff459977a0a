import type { Marks } from "../../board/marks.js";

/** One moment of a running program. */
export interface Beat {
  /** Of the line that runs. */
  tag: string;
  /** What the variables hold, and what the line does with them. */
  text: string;
  marks?: Marks;
  /** Goes one beat either way, or if `far` past all of this cell's. True while it waits for a layer. */
  go(way: number, far?: boolean): true | undefined;
}
