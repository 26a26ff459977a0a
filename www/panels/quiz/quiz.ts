import { css, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Marks } from "../../board/marks.js";
import { projectionOf } from "../../board/projection.js";
import { among, sameCell } from "../../board/tiles.js";
import { bounded } from "../../engine/wasm.js";
import { modelPartsOf } from "../../figure/model-parts.js";
import type { Snapshot, Tool } from "../../figure/snapshot.js";
import type { Cell, Quiz, Recurrence, SceneInfo, Term } from "../../generated/core.js";
import { explain } from "../../locale/errors.js";
import { valueText } from "../../locale/numbers.js";
import { written } from "../../locale/values.js";
import { lossOf } from "../../problems/model.js";
import { valueIn } from "../../ui/menu.js";
import { isPlain, lastMove, placeOf } from "../naming.js";
import type { PanelContent, PanelKind } from "../panel.js";
import { addsSomething, termMarks, termTable } from "../terms.js";
import { words } from "./words.js";

/** The reader's way through the questions on one step. */
interface Round {
  scene: SceneInfo;
  step: number;
  question: number;
  picked: Cell[];
  text: string;
  checked: boolean;
}

/** A question, and whether it has had an answer that counts as a try. */
interface Asked extends PanelContent {
  answered: boolean;
}

const isOver = (scene: Snapshot["scene"], step: number) => step >= (scene.fills ? scene.steps : lastMove(scene));

class QuizPanel {
  #round: Round | undefined;
  #seed = 0;

  update({ scene, look: { step } }: Snapshot): void {
    if (isOver(scene, step) || (this.#round?.scene === scene && this.#round.step === step)) return;
    this.#round = { scene, step, question: 0, picked: [], text: "", checked: false };
    this.#seed++;
  }

  draw(snapshot: Snapshot): PanelContent {
    const { figure, solution, scene, look, lang } = snapshot;
    const { step } = look;
    const say = words[lang];
    const round = this.#round;
    if (!round || isOver(scene, step))
      return {
        body: html`<p class="note">${scene.endless && !scene.fills ? say.endless : scene.longSteps ? say.leap : say.over}</p><button type="button" @click=${() => figure.seek(0)}>${say.restart}</button>`,
      };
    const { value: quiz, error } = solution.ask("quiz", [step, this.#seed], (run) => run.quiz(step, this.#seed));
    if (error) return { body: html`<p class="problem">${explain(error, lang)}</p>` };
    if (!quiz) return { body: html`<p class="note">…</p>`, tool: holdingStep(snapshot), marks: { hidesFuture: true } };

    const { cell, change } = quiz;
    const questions = [
      ...(cell && quiz.cellsAreStates ? [() => this.#feeds(snapshot, round, ...cell)] : []),
      ...(cell ? [() => this.#number(snapshot, round, quiz, cell)] : []),
      ...(change === undefined ? [] : [() => this.#number(snapshot, round, quiz)]),
    ];
    const asked = questions[round.question]?.();
    const isLast = round.question >= questions.length - 1;
    const goOn = () => {
      if (asked && !asked.answered) amend(snapshot, round, { checked: true });
      else if (isLast) figure.seek(step + 1);
      else amend(snapshot, round, { question: round.question + 1, text: "", checked: false });
    };
    const body = html`
      <p class="heading">${say.heading(step + 1)}${questions.length > 1 ? ` (${round.question + 1}/${questions.length})` : ""}</p>
      ${scene.hasMemory ? html`<p class="note">${say.memory}</p>` : nothing}
      ${asked?.body ?? html`<p class="note">${say.nothing}</p>`}
      <button type="button" class="primary" @click=${goOn}>${asked && !asked.answered ? say.check : isLast ? say.reveal(step + 1) : say.next}</button>
      ${modelPartsOf(snapshot)?.text(snapshot)}`;
    return { body, tool: holdingStep(snapshot, asked?.tool), marks: { ...asked?.marks, hidesFuture: true } };
  }

  #feeds(snapshot: Snapshot, round: Round, cell: Cell, { terms }: Recurrence): Asked {
    const say = words[snapshot.lang];
    const { picked, checked, step } = round;
    const target = { ...cell, step: step + 1 };
    const list = (cells: Cell[]) => cells.map(snapshot.place).join(", ");
    // A neighbour that holds nothing yet may be picked or not.
    const missed = terms.filter((term) => addsSomething(term) && !among(picked, term.cell)).map((term) => term.cell);
    const extra = picked.filter((one) => !terms.some((term) => !term.lost && sameCell(term.cell, one)));
    const faults = [missed.length > 0 && say.missed(list(missed)), extra.length > 0 && say.extra(list(extra))].filter(
      Boolean,
    );
    const toggle = ({ row, col }: Cell) => {
      const others = picked.filter((other) => !sameCell(other, { row, col }));
      amend(snapshot, round, {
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
      body: html`<p>${say.feeds(snapshot.place(cell))}</p>
        <p class="note">${say.picked}: ${list(picked) || "–"}</p>
        <p role="status" class=${faults.length > 0 ? "problem" : "verdict"}>${checked ? faults.join(" ") || say.verdicts.right : ""}</p>`,
      marks: {
        boxes: [...boxes, { at: target, style: "solid", ...mystery(snapshot, cell, terms) }],
        arrows: checked ? termMarks(snapshot, target, terms, step).arrows : [],
      },
      tool: { cursor: "crosshair", grabs: () => true, press: toggle },
    };
  }

  /** A cell's value or, without one, the move's loss. */
  #number(snapshot: Snapshot, round: Round, quiz: Quiz, about?: [Cell, Recurrence]): Asked {
    const { solution, scene, lang } = snapshot;
    const { change = 0, leaks, more } = quiz;
    const say = words[lang];
    const { step, text, checked } = round;
    const [cell, why] = about ?? [];
    const verdict = checked
      ? solution.ask("verdict", [step, cell, text], (run) => run.mark(step, cell, bounded(text))).value
      : undefined;
    const answered = verdict !== undefined && !["unreadable", "rough", "percent"].includes(verdict);
    const terms = why?.terms.filter(addsSomething) ?? leaks;
    const truth = why?.own ?? { chance: change, power: 0, exact: undefined, residue: undefined };
    const name = (term: Term) => placeOf(snapshot, term);
    const counts = scene.layerKind === "count";
    const asksChange = (counts ? words[lang].paths : say)[
      (scene.model?.hasDone ?? scene.hasGoals) ? "arrives" : lossOf(scene)
    ];
    const question = cell ? say.value(placeOf(snapshot, { cell, state: why?.state?.name })) : asksChange;
    const givens = terms.map((term) => `${name(term)}: ${written(term.value)}`);
    const verdicts = { ...say.verdicts, ...(!isPlain(scene) && words[lang].generalVerdicts(counts)) };
    const working = html`${terms.length > 0 ? termTable(snapshot, { terms, gain: why?.gain }, name, [say.truth, truth]) : html`<p>${say.truth}: ${valueText(truth.chance, scene.layerKind)}</p>`}
      ${scene.hasMemory || (!cell && more > 0) ? html`<p class="note">${scene.hasMemory ? say.difference : say.more(more)}</p>` : nothing}`;
    const target = cell && { ...cell, step: step + 1 };
    const marks: Marks = target
      ? termMarks(snapshot, target, terms, step)
      : { boxes: answered ? leaks.map((term) => ({ at: term.cell, style: "dashed" })) : [] };
    if (target) marks.boxes?.push({ at: target, style: "solid", ...mystery(snapshot, target, terms) });
    return {
      answered,
      marks,
      body: html`${quiz.cellsAreStates || givens.length === 0 ? nothing : html`<p class="note">${words[lang].given(step)} ${givens.join("; ")}</p>`}
        <label>${question}
          <input type="text" placeholder=${say.example[scene.layerKind]} autocomplete="off" .value=${live(text)} aria-invalid=${verdict !== undefined && verdict !== "right"}
            @input=${(event: Event) => amend(snapshot, round, { text: valueIn(event), checked: false })}
            @keydown=${(event: KeyboardEvent) => event.key === "Enter" && !event.isComposing && amend(snapshot, round, { checked: true })} />
        </label>
        <p role="status" class=${verdict === "right" ? "verdict" : "problem"}>${verdict ? verdicts[verdict] : ""}</p>
        ${answered ? working : nothing}`,
    };
  }
}

function amend({ figure }: Snapshot, round: Round, changes: Partial<Round>): void {
  Object.assign(round, changes);
  figure.invalidate();
}

/** In a history, a tap on another column would go to its step, which shows the answer and ends the round. */
function holdingStep({ scene, look }: Snapshot, tool?: Tool): Tool | undefined {
  if (projectionOf(scene).reusesTiles) return tool;
  return {
    cursor: "crosshair",
    grabs: (spot) => spot.step !== look.step || Boolean(tool?.grabs(spot)),
    press: (spot) => spot.step === look.step && tool?.press(spot),
  };
}

/** A question mark on the cell, unless it feeds itself and its present value is needed. */
function mystery({ scene }: Snapshot, cell: Cell, terms: Recurrence["terms"]) {
  return !projectionOf(scene).reusesTiles || !terms.some((term) => term.drawn && sameCell(term.cell, cell))
    ? { text: "?" }
    : {};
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
