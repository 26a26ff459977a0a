import { css } from "lit";

/**
 * The parts, in one column. Every part but the panel has a height
 * that does not depend on its content, so nothing jumps while a figure loads or plays. Text that wraps has room kept
 * for its lines, and grows past that only where it would otherwise be cut off.
 */
export const layout = css`
  .frame {
    display: block;
    --padding: clamp(10px, 3.4cqi, 20px);
    container: figure / inline-size;
    contain-intrinsic-inline-size: 560px;
    width: 100%;
    max-width: var(--heatwalk-width, 600px);
    height: 100%;
    margin: 0 auto;
  }
  .frame.roomy {
    max-width: var(--heatwalk-width, 1080px);
  }
  .card {
    position: relative;
    display: flex;
    flex-direction: column;
    min-height: 100%;
    max-height: var(--room, 100%);
    padding: var(--padding);
    border: 1px solid var(--line);
    border-radius: var(--heatwalk-radius, 14px);
    background: var(--paper);
  }
  .main, .side {
    display: contents;
  }
  .answer span, .outcomes p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .title {
    order: -3;
    display: flex;
    flex: none;
    align-items: center;
    min-height: 28px;
    padding-bottom: 2px;
    font-size: clamp(13px, 4.2cqi, 18px);
    font-weight: 700;
    line-height: 1.2;
  }
  .answer {
    order: -2;
    display: grid;
    flex: none;
    grid-template: 19px 19px / auto minmax(0, 1fr);
    column-gap: 10px;
    height: 44px;
    color: var(--muted);
    font-size: clamp(11px, 3.4cqi, 13px);
    line-height: 19px;
  }
  /* A part that does not fit wraps out of sight, whole. */
  .exact {
    display: flex;
    flex-wrap: wrap;
    row-gap: 1em;
  }
  .answer .exact span {
    white-space: pre;
  }
  .number {
    grid-row: span 2;
    min-width: 3.9em;
    color: var(--text);
    font-size: clamp(21px, 6.6cqi, 30px);
    line-height: 38px;
    white-space: nowrap;
  }
  /* The author's caption goes on from the number, as in "14 flips, on average". */
  .captioned .number {
    min-width: 0;
  }
  .balance {
    order: -1;
    flex: none;
    min-height: 42px;
  }
  .balance p, .outcomes p, .readout p {
    color: var(--muted);
    font-size: clamp(11px, 3.6cqi, 13px);
  }
  .balance p, .readout p {
    line-height: 15px;
    overflow-wrap: anywhere;
  }
  .balance .residue {
    margin-bottom: 4px;
    color: var(--text);
    font-size: 14px;
    font-weight: 700;
  }
  .balance .problem {
    color: var(--bad);
  }
  .balance .remarks {
    margin: 4px 0 8px;
    color: var(--text);
    line-height: 1.35;
  }
  .balance.counts {
    min-height: 57px;
  }
  .counts p {
    color: var(--text);
    font-weight: 700;
  }
  .meter {
    display: flex;
    height: 6px;
    margin-bottom: 4px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--line);
  }
  .meter i {
    background: var(--accent);
    transition: width 0.25s;
  }
  .meter i + i {
    opacity: 0.4;
  }
  .board {
    position: relative;
    flex: 1 1 auto;
    width: 100%;
    min-height: 150px;
    aspect-ratio: var(--heatwalk-aspect, 0.95);
    border-radius: 8px;
    /* A canvas that is still of the last size must not count as content where a slide is measured. */
    contain: layout;
    user-select: none;
    -webkit-user-select: none;
  }
  canvas {
    position: absolute;
    top: 0;
    left: 0;
    touch-action: manipulation;
  }
  /* After a moment, so that a scene that is soon ready causes no flash. */
  .waiting canvas {
    opacity: 0.35;
    transition: opacity 0.2s 0.15s;
  }
  .stale canvas {
    opacity: 0.35;
    transition: opacity 0.15s;
  }
  /* What other inputs produced is out of sight, and keeps its room. */
  .stale :is(.title:not(.given), .readout, .timeline, .page) {
    visibility: hidden;
  }
  .stale .number {
    color: var(--muted);
  }
  .readout {
    position: relative;
    display: flex;
    flex: none;
    align-items: center;
    gap: 4px;
    min-height: 40px;
    margin-top: -6px;
  }
  .readout p {
    flex: 1;
    text-align: center;
  }
  .readout .value {
    color: var(--text);
  }
  .readout select {
    flex: none;
    font-size: 13px;
  }
  .zoomable p, .readout:has(select) p {
    text-align: left;
  }
  .long-work {
    position: absolute;
    top: 50%;
    left: 50%;
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 6px 6px 6px 14px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--paper);
    font-size: 13px;
    white-space: nowrap;
    translate: -50% -50%;
  }
  .player {
    display: flex;
    flex: none;
    flex-direction: column-reverse;
    gap: 6px 16px;
    height: 92px;
  }
  .buttons {
    display: flex;
    justify-content: center;
    gap: 4px;
  }
  .speed {
    width: 50px;
    padding: 0;
    appearance: none;
    font-size: 13px;
    text-align: center;
    text-align-last: center;
  }
  .timeline {
    position: relative;
    flex: 1;
    min-width: 0;
    border-radius: 4px;
  }
  .timeline:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  /* Unseen, over the bars. Its thumb is one bar wide, so that each bar is its own step. */
  .scrubber {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    appearance: none;
    opacity: 0;
    cursor: pointer;
    touch-action: pan-y;
  }
  .scrubber::-webkit-slider-thumb {
    width: calc(100% / var(--steps));
    height: 46px;
    appearance: none;
  }
  .scrubber::-moz-range-thumb {
    width: calc(100% / var(--steps));
    border: 0;
  }
  .outcomes {
    flex: none;
    height: 84px;
    padding-top: 10px;
  }
  .charts {
    display: flex;
    gap: 16px;
    margin-bottom: 4px;
  }
  .charts div {
    flex: 1;
    min-width: 0;
  }
  .options {
    display: flex;
    flex: none;
    gap: 8px;
    height: 72px;
    padding-top: 12px;
  }
  .options label {
    flex: 1;
    min-width: 0;
    color: var(--muted);
    font-size: 12px;
  }
  .options select {
    display: block;
    width: 100%;
    font-size: 13px;
  }
  .drawer {
    flex: none;
    min-height: var(--kept, 54px);
    margin-top: 4px;
  }
  .drawer > .page:first-child {
    margin-top: 8px;
    border-top: 1px solid var(--line);
  }
  .cover {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 12px;
    padding: 20px;
    overflow: hidden;
  }
  .cover slot {
    display: block;
    max-width: 100%;
    min-height: 0;
  }
  .faulty {
    min-height: 220px;
  }
  .fault strong {
    display: block;
    color: var(--bad);
  }
  .fault code {
    display: block;
    margin-top: 8px;
    padding: 6px 10px;
    border-radius: 6px;
    background: var(--empty);
    font: 13px ui-monospace, monospace;
  }
  ::slotted(*) {
    max-width: 100%;
  }
  @container (max-width: 519px) {
    .title {
      min-height: calc(2.4em + 2px);
    }
    .zoomable p {
      font-size: 11px;
      line-height: 13px;
    }
  }
  @container (max-width: 379px) {
    .answer {
      grid-template-rows: 27px 15px;
      height: 48px;
      line-height: 13px;
    }
    .answer .caption {
      align-self: end;
      max-height: 27px;
      white-space: normal;
    }
  }
  @container (min-width: 480px) {
    .wide .board {
      aspect-ratio: var(--heatwalk-aspect, 1.55);
    }
    .player {
      flex-direction: row;
      align-items: center;
      height: 46px;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    * {
      transition: none !important;
    }
  }
  @media print {
    .buttons, .options, .hint, .readout :is(button, select), [role="tablist"] {
      display: none;
    }
    canvas {
      width: 100% !important;
      height: 100% !important;
      object-fit: contain;
    }
  }
`;
