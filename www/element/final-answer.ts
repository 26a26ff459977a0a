// The line that keeps the scene's answer in sight, with the digits that a judge wants, whichever step is on show.
import { css, html, nothing } from "lit";
import { type JudgedAnswer, judgedAnswer, lastHeadlineOf } from "../figure/headline.js";
import type { FigureActions, Snapshot } from "../figure/snapshot.js";
import { copyText } from "../ui/clipboard.js";
import { passFocusToBoard } from "../ui/focus.js";
import { COPY, icon, TICK } from "../ui/icons.js";
import { finalResidue } from "./remarks.js";

/** Milliseconds for which the button tells how copying went. */
const FEEDBACK = 2000;

const lastCopies = new WeakMap<FigureActions, { text: string; worked: boolean }>();

/** Undefined while it is being computed. */
function answerOf(snapshot: Snapshot): JudgedAnswer | undefined {
  const headline = lastHeadlineOf(snapshot);
  const residue = headline && finalResidue(snapshot);
  return headline && residue !== "…" ? judgedAnswer(snapshot.scene, headline, residue) : undefined;
}

function copyButton({ figure, words }: Snapshot, text: string) {
  const copy = async ({ currentTarget }: Event) => {
    const digits = (currentTarget as Element).parentElement?.querySelector(".digits");
    const attempt = { text, worked: await copyText(text, () => digits && getSelection()?.selectAllChildren(digits)) };
    lastCopies.set(figure, attempt);
    figure.invalidate();
    setTimeout(() => {
      if (lastCopies.get(figure) === attempt) lastCopies.delete(figure);
      figure.invalidate();
    }, FEEDBACK);
  };
  const last = lastCopies.get(figure);
  const worked = last?.text === text ? last.worked : undefined;
  const outcome = worked === undefined ? "" : words.copy[worked ? "done" : "refused"];
  return html`<button type="button" class="copy" aria-label=${words.copy.name} title=${words.copy.name} @click=${copy}>${icon(worked ? TICK : COPY)}</button><small class=${worked === false ? "refused" : "spoken"} aria-live="polite">${outcome}</small>`;
}

/** On any step but the last, it also leads to that step. */
export function finalAnswer(snapshot: Snapshot) {
  const { figure, scene, look, words } = snapshot;
  const answer = answerOf(snapshot);
  const seek = (event: Event) => {
    passFocusToBoard(event);
    figure.seek(scene.steps);
  };
  const text = html`<span class="line"><span class="name">${words.finalAnswer}</span> <b class="digits">${answer?.shown ?? "…"}</b></span>`;
  if (look.toolbar === "none") return text;
  return html`${look.step === scene.steps ? text : html`<button type="button" title=${words.player.last} @click=${seek}>${text}</button>`}${answer?.copied ? copyButton(snapshot, answer.copied) : nothing}`;
}

export const finalAnswerStyles = css`
  .final {
    position: relative;
    order: -2;
    display: flex;
    flex: none;
    align-items: center;
    height: 30px;
    color: var(--accent);
    font-size: 13px;
    white-space: nowrap;
  }
  /* They look small, and are as high as any other button to a finger. */
  .final button {
    min-width: 0;
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
  }
  .final .line {
    display: flex;
    gap: 6px;
    min-width: 0;
    padding: 4px 10px;
    border-radius: 13px;
    background: var(--wash);
    line-height: 18px;
  }
  /* Where there is too little room, the name gives way to the digits. */
  .final .name {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .final .digits {
    color: var(--text);
  }
  .final > .line .digits {
    user-select: all;
    -webkit-user-select: all;
  }
  .final .copy {
    display: grid;
    flex: none;
    place-items: center;
    width: 40px;
    margin-left: -2px;
  }
  .final .icon {
    width: 17px;
    height: 17px;
  }
  .final .refused {
    position: absolute;
    top: 100%;
    z-index: 1;
    padding: 4px 8px;
    border: 1px solid var(--line);
    border-radius: 7px;
    background: var(--paper);
    color: var(--text);
    font-size: 12px;
    white-space: normal;
  }
  @media print {
    .final .copy {
      display: none;
    }
  }
`;
