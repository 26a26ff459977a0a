import { html, noChange, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { type Case, fieldsOf, type JudgeInfo, sampleOf } from "../../library/judges.js";
import { explainJudgeInput } from "../../locale/errors.js";
import { figureWords } from "../../locale/figure.js";
import { bilingual } from "../../locale/lang.js";
import { valueIn } from "../../ui/menu.js";
import type { PageContext } from "../context.js";
import { judgeMenu, withJudge } from "./judge-menu.js";

/** Cases past this many are answered without a button each. */
const MOST_BUTTONS = 100;
const [LEAST_ROWS, MOST_ROWS] = [2, 5];
const EITHER = bilingual(
  new Intl.ListFormat("en", { type: "disjunction" }),
  new Intl.ListFormat("ko", { type: "disjunction" }),
);

/** On a phone the box is folded to one line until it is wanted, so that the sliders stay near the figure. */
export function foldedJudgeBox(context: PageContext) {
  const { state, lang, words } = context;
  if (!state.judge) return nothing;
  const names = EITHER[lang].format(state.judge.judges.map(({ name }) => name ?? ""));
  // It is opened for a text that has been kept, but emptying it must not fold it.
  const isOpen = state.judge.submission.text ? true : noChange;
  return html`<details class="folded-input" ?open=${isOpen}><summary>${words.pasteInput(names)}</summary>${judgeBox(context)}</details>`;
}

/** The box that takes the input of the open problem's judges, if it has any. */
export function judgeBox(context: PageContext) {
  const { state, lang } = context;
  const words = context.words.judge;
  const box = state.judge;
  if (!box) return nothing;
  const { judges } = box;
  const { judge, text, cases, answers, error } = box.submission;

  const sample = sampleOf(judge);
  const shownCase = box.caseOf(state.draft);
  const isOutdated = cases.length > 0 && shownCase === undefined;

  const type = (event: InputEvent) => {
    box.type(valueIn(event));
    if (event.inputType === "insertFromPaste") box.commit();
  };
  const caseButton = (written: string, at: number) =>
    html`<button type="button" title=${words.show(at + 1)} aria-current=${at === shownCase} @click=${() => box.showCase(at)}><small>${caseLabel(judge, cases[at])}</small> ${written}</button> `;
  const withButtons = cases.length > 1 ? answers.slice(0, MOST_BUTTONS) : [];
  const rest = answers.slice(withButtons.length).join(withButtons.length > 0 ? " " : "\n");
  const waiting = figureWords[lang].longWork[box.isStopped ? "stopped" : "busy"];
  const result = html`<p class="note">${answers.length > 0 ? words.answer : waiting}</p>
    <div class="answers">${withButtons.map(caseButton)}${rest ? html`<span>${rest}</span>` : nothing}</div>`;
  const rows = Math.max(LEAST_ROWS, Math.min(MOST_ROWS, sample.split("\n").length));

  return html`<section class="judge">
    <label for="judge-input">${withJudge(words.name, judges)}</label>
    ${judgeMenu(context, judges, judge, (id) => box.choose(id))}
    <textarea id="judge-input" rows=${rows} placeholder=${sample} spellcheck="false" autocapitalize="off"
      aria-invalid=${Boolean(error)} aria-describedby="judge-answer" .value=${live(text)} @input=${type} @blur=${() => box.commit()}></textarea>
    <div id="judge-answer" role="status">
      ${error ? html`<p class="problem">${explainJudgeInput(error, lang)}</p>` : nothing}
      ${isOutdated ? html`<p class="note">${words.outdated}</p>` : cases.length > 0 && !error ? result : nothing}
    </div>
    ${isOutdated ? html`<button type="button" @click=${() => box.showCase(0)}>${words.showAgain}</button>` : nothing}
    ${text.trim() ? nothing : html`<button type="button" @click=${() => box.submit(sample)}>${words.sample}</button>`}
  </section>`;
}

/** `n = 5, m = 4` for a case of a few numbers, or else its first line. */
function caseLabel(judge: JudgeInfo, own: Case | undefined): string | undefined {
  const [names, numbers] = [fieldsOf(judge), own?.text.trim().split(/\s+/)];
  const isPlain = names.length === numbers?.length;
  return isPlain ? names.map((name, at) => `${name} = ${numbers[at]}`).join(", ") : own?.text.split("\n")[0];
}
