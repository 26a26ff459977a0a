import type { CSSResult } from "lit";
import type { Marks } from "../board/marks.js";
import type { Stage, Tool } from "../figure/stage.js";
import type { Lang } from "../locale/lang.js";

/** What a panel shows in one frame. */
export interface Page {
  /** A Lit template. */
  body: unknown;
  marks?: Marks | undefined;
  tool?: Tool | undefined;
  /** Whether it wants another frame. */
  moving?: boolean;
}

/** One for each figure, kept across scenes so that the reader loses nothing that they typed. */
export interface Panel {
  draw(stage: Stage): Page;
  /** Frees what it holds in wasm, when it is closed or its figure goes. */
  release?(): void;
}

export interface PanelKind {
  words: Record<Lang, { tab: string }>;
  styles?: CSSResult;
  /** Its usual height in pixels, if it is a tall one. */
  height?: number;
  create(): Panel;
}
