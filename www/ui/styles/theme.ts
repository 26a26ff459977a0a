import { css, unsafeCSS } from "lit";
import { COLOURS } from "./colours.js";

function settable(theme: number) {
  const declare = ([name, colours]: [string, string[]]) =>
    `--${name}: var(--heatwalk-${name === "paper" ? "background" : name}, ${colours[theme]});`;
  return unsafeCSS(Object.entries(COLOURS).map(declare).join(""));
}

/** The colours, each of which a host may set, and the reset that keeps the host's other styles out. */
export const theme = css`
  :host {
    display: block;
    margin-bottom: 16px;
    break-inside: avoid;
  }
  :host([hidden]) {
    display: none;
  }
  .frame {
    all: initial;
    ${settable(0)}
    --keyword: #7d2fb5;
    --number: #9a4200;
    --string: #0a6638;
    --bad: #b3261e;
    --wash: color-mix(in srgb, var(--accent) 12%, transparent);
    color-scheme: light;
    color: var(--text);
    direction: ltr;
    font-family: var(--heatwalk-font);
    font-size: 14px;
    font-variant-numeric: tabular-nums;
    line-height: 1.45;
    visibility: inherit;
    pointer-events: inherit;
    word-break: keep-all;
    overflow-wrap: anywhere;
    print-color-adjust: exact;
    -webkit-print-color-adjust: exact;
    -webkit-tap-highlight-color: transparent;
  }
  .frame.dark {
    ${settable(1)}
    --keyword: #d6a4ff;
    --number: #ffb870;
    --string: #8fdcab;
    --bad: #ff9c94;
    color-scheme: dark;
  }
  .reason {
    margin: 0.5em 0;
    font-size: 0.9em;
  }
`;
