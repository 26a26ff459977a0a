// The variants `compact` and `board`, which are as tall as their board needs.
import { css } from "lit";
import { marginsOf, SMALL_TILE } from "../board/geometry.js";
import { projectionOf } from "../board/projection.js";
import { cropOf } from "../board/tiles.js";
import type { Keys } from "../engine/keys.js";
import type { SceneInfo, Variant } from "../generated/core.js";

/** A history's rows need only be high enough for a number. */
export const HISTORY_ROW = 28;
/** The room for a board that the reader can resize. If it changed, a slider would move from under the finger. */
const CHANGING_BOARD = { rows: 7, cols: 7 };

/**
 * The styles that give a small variant's board its height, from the card's width alone, so that it never changes with
 * the step. Before there is a scene, the key `size` gives a guess that is right for a knight or a walk.
 */
export function boardSize(variant: Variant, scene: SceneInfo | undefined, keys: Keys): string {
  const [guessedRows = 8, guessedCols = guessedRows] = keys.size?.match(/\d+/g)?.map(Number) ?? [];
  const own = scene ? cropOf(scene, scene.steps) : { rows: guessedRows, cols: guessedCols };
  const { rows, cols } = keys.inputs?.trim() ? CHANGING_BOARD : own;
  const { left, right, top, bottom } = marginsOf(scene, variant);
  const tiles =
    scene && !projectionOf(scene).hasSquareTiles
      ? `min(${rows * HISTORY_ROW}px, max(140px, 60cqi))`
      : `clamp(${Math.min(rows * SMALL_TILE, 24)}px, (100cqi - 2 * var(--padding) - ${left + right + 2}px) * ${rows / cols}, ${Math.min(rows * SMALL_TILE, 520)}px)`;
  return `--board-height:calc(${tiles} + ${top + bottom}px);--board-width:${cols * SMALL_TILE + left + right + 26}px`;
}

/** The same for the other pictures. */
export const chartSize = (isWide: boolean) =>
  `--board-height:clamp(200px, ${isWide ? 55 : 85}cqi, ${isWide ? 320 : 480}px);--board-width:600px`;

export const variantStyles = css`
  /* So that two share a row of a flex box, a grid or a table, on a phone too. */
  :host([variant]) {
    flex: 1 1 150px;
    min-width: 0;
  }
  .frame.small {
    --padding: clamp(6px, 3cqi, 12px);
    contain-intrinsic-inline-size: 150px;
  }
  .frame.small:not(.roomy) {
    max-width: var(--heatwalk-width, clamp(320px, var(--board-width), 600px));
  }
  .frame.small .board {
    flex: 0 1 auto;
    height: var(--board-height);
    min-height: 0;
    aspect-ratio: auto;
  }
  .frame.small .title {
    min-height: 0;
    padding-bottom: 6px;
    font-size: clamp(13px, 4.6cqi, 15px);
  }
  .frame.small .answer {
    grid-template: 34px / auto minmax(0, 1fr);
    align-items: center;
    height: 38px;
    font-size: 12px;
    line-height: 15px;
  }
  .frame.small .number {
    grid-row: auto;
    font-size: 21px;
    line-height: 26px;
  }
  .frame.small .caption {
    align-self: center;
    max-height: 30px;
    white-space: normal;
  }
  .small .exact {
    display: none;
  }
  /* A cell's value is shown over the board's margin, for as long as the reader is at the figure. */
  .small .chip {
    position: absolute;
    bottom: 0;
    left: 50%;
    width: max-content;
    max-width: 100%;
    padding: 4px 8px;
    border: 1px solid var(--line);
    border-radius: 7px;
    background: var(--paper);
    font-size: 12px;
    line-height: 15px;
    pointer-events: none;
    translate: -50%;
  }
  .small.board-alone .chip {
    bottom: calc(100% - 18px);
  }
  .small .board:not(:hover, :focus) .chip {
    display: none;
  }
  .small .note {
    font-size: 11px;
  }
  .frame.small .player {
    flex-direction: row;
    align-items: center;
    gap: 10px;
    height: 40px;
    margin-top: 4px;
  }
  .small .timeline .bars {
    height: 22px;
  }
  @container (max-width: 249px) {
    .frame.small .answer {
      grid-template: 24px 28px / minmax(0, 1fr);
      height: 54px;
      font-size: 11px;
      line-height: 13px;
    }
    .frame.small .caption {
      align-self: start;
      max-height: 26px;
    }
    .small .controls label {
      flex-wrap: wrap;
      gap: 0;
      height: 59px;
    }
    .small .controls span {
      width: 100%;
      max-width: none;
    }
  }
`;
