import { css, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Marks } from "../../board/marks.js";
import { among, sameCell } from "../../board/tiles.js";
import { bounded } from "../../engine/wasm.js";
import { valueIn } from "../../figure/controls.js";
import type { Stage } from "../../figure/stage.js";
import type { Cell, Facts, Quiz, Recurrence } from "../../generated/core.js";
import { percent } from "../../locale/numbers.js";
import type { Page, PanelKind } from "../panel.js";
import { termMarks, termTable } from "../terms.js";
import { words } from "./words.js";

/** The reader's way through the questions on one step. */
interface Round {
  facts: Facts;
  step: number;
  question: number;
  picked: Cell[];
  text: string;
  checked: boolean;
}

/** A question, and whether it has had an answer that counts as a try. */
interface Asked extends Page {
  answered: boolean;
}

class QuizPanel {
  #round: Round | undefined;
  #seed = 0;

  draw(stage: Stage): Page {
    const { figure, solution, facts, look, lang } = stage;
    const { step } = look;
    const say = words[lang];
    if (step === facts.steps)
      return {
        body: html`<p class="note">${say.over}</p><button type="button" @click=${() => figure.seek(0)}>${say.restart}</button>`,
      };
    if (this.#round?.facts !== facts || this.#round.step !== step) {
      this.#round = { facts, step, question: 0, picked: [], text: "", checked: false };
      this.#seed++;
    }
    const round = this.#round;
    const quiz = solution.ask("quiz", [step, this.#seed], (run) => run.quiz(step, this.#seed)).value;
    if (!quiz) return { body: html`<p class="note">…</p>`, marks: { hidesFuture: true } };

    const { cell, change } = quiz;
    const questions = [
      ...(cell ? [() => this.#feeds(stage, round, ...cell), () => this.#number(stage, round, quiz, cell)] : []),
      ...(change === undefined ? [] : [() => this.#number(stage, round, quiz)]),
    ];
    const asked = questions[round.question]?.();
    const isLast = round.question >= questions.length - 1;
    const goOn = () => {
      if (asked && !asked.answered) amend(stage, round, { checked: true });
      else if (isLast) figure.seek(step + 1);
      else amend(stage, round, { question: round.question + 1, text: "", checked: false });
    };
    const body = html`
      <p class="heading">${say.heading(step + 1)}${questions.length > 1 ? ` (${round.question + 1}/${questions.length})` : ""}</p>
      ${facts.hasMemory ? html`<p class="note">${say.memory}</p>` : nothing}
      ${asked?.body}
      <button type="button" class="primary" @click=${goOn}>${asked && !asked.answered ? say.check : isLast ? say.reveal(step + 1) : say.next}</button>`;
    return { body, tool: asked?.tool, marks: { ...asked?.marks, hidesFuture: true } };
  }

  #feeds(stage: Stage, round: Round, cell: Cell, { terms }: Recurrence): Asked {
    const say = words[stage.lang];
    const { picked, checked, step } = round;
    const target = { ...cell, step: step + 1 };
    const list = (cells: Cell[]) => cells.map(stage.place).join(", ");
    // A neighbour that holds nothing yet may be picked or not.
    const missed = terms.filter((term) => term.value.chance > 0 && !among(picked, term.cell)).map((term) => term.cell);
    const extra = picked.filter((one) => !terms.some((term) => !term.lost && sameCell(term.cell, one)));
    const faults = [missed.length > 0 && say.missed(list(missed)), extra.length > 0 && say.extra(list(extra))].filter(
      Boolean,
    );
    const toggle = ({ row, col }: Cell) => {
      const others = picked.filter((other) => !sameCell(other, { row, col }));
      amend(stage, round, {
        picked: others.length < picked.length ? others : [...picked, { row, col }],
        checked: false,
      });
    };
    const boxes: Marks["boxes"] = picked.map((at) => ({
      at,
      style: checked && among(extra, at) ? "crossed" : "dashed",
    }));
    return {
      answered: checked,
      body: html`<p>${say.feeds(stage.place(cell))}</p>
        <p class="note">${say.picked}: ${list(picked) || "–"}</p>
        <p role="status" class=${faults.length > 0 ? "problem" : "verdict"}>${checked ? faults.join(" ") || say.verdicts.right : ""}</p>`,
      marks: {
        boxes: [...boxes, { at: target, style: "solid", ...mystery(stage, cell, terms) }],
        arrows: checked ? termMarks(stage, target, terms, step).arrows : [],
      },
      tool: { cursor: "crosshair", grabs: () => true, press: toggle },
    };
  }

  /** A cell's value or, without one, the move's loss. */
  #number(stage: Stage, round: Round, { change = 0, leaks, more }: Quiz, about?: [Cell, Recurrence]): Asked {
    const { solution, facts, lang, place } = stage;
    const say = words[lang];
    const { step, text, checked } = round;
    const [cell, why] = about ?? [];
    const where = Int32Array.from(cell ? [cell.row, cell.col] : []);
    const verdict = checked
      ? solution.ask("verdict", [step, cell, text], (run) => run.mark(step, where, bounded(text))).value
      : undefined;
    const answered = verdict !== undefined && !["unreadable", "rough", "percent"].includes(verdict);
    const terms = why?.terms.filter((term) => term.value.chance > 0) ?? leaks;
    const working = html`${terms.length > 0 ? termTable(terms, (term) => place(term.cell), [say.truth, why?.own ?? { chance: change, exact: undefined }]) : html`<p>${say.truth}: ${percent(change)}</p>`}
      ${facts.hasMemory || (!cell && more > 0) ? html`<p class="note">${facts.hasMemory ? say.difference : say.more(more)}</p>` : nothing}`;
    const target = cell && { ...cell, step: step + 1 };
    const marks: Marks = target
      ? termMarks(stage, target, terms, step)
      : { boxes: answered ? leaks.map((term) => ({ at: term.cell, style: "dashed" })) : [] };
    if (target) marks.boxes?.push({ at: target, style: "solid", ...mystery(stage, target, terms) });
    return {
      answered,
      marks,
      body: html`<label>${cell ? say.value(place(cell)) : facts.hasGoals ? say.arrives : say.lost}
          <input type="text" placeholder=${say.example} autocomplete="off" .value=${live(text)} aria-invalid=${verdict !== undefined && verdict !== "right"}
            @input=${(event: Event) => amend(stage, round, { text: valueIn(event), checked: false })}
            @keydown=${(event: KeyboardEvent) => event.key === "Enter" && !event.isComposing && amend(stage, round, { checked: true })} />
        </label>
        <p role="status" class=${verdict === "right" ? "verdict" : "problem"}>${verdict ? say.verdicts[verdict] : ""}</p>
        ${answered ? working : nothing}`,
    };
  }
}

function amend({ figure }: Stage, round: Round, changes: Partial<Round>): void {
  Object.assign(round, changes);
  figure.invalidate();
}

/** A question mark on the cell, unless it feeds itself and its present value is needed. */
function mystery({ facts }: Stage, cell: Cell, terms: Recurrence["terms"]) {
  return facts.history || !terms.some((term) => sameCell(term.cell, cell)) ? { text: "?" } : {};
}

const styles = css`
  .page label input {
    margin-top: 4px;
  }
  .page p:empty {
    margin-top: -10px;
  }
`;

export const quiz: PanelKind = { words, styles, create: () => new QuizPanel() };
