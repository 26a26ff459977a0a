// "Test my program": the card below the figure, and the button that opens it.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { JudgeInfo } from "../../library/judges.js";
import { explain } from "../../locale/errors.js";
import type { Lang } from "../../locale/lang.js";
import { reportView, tableView } from "../../panels/check/report.js";
import { valueIn } from "../../ui/menu.js";
import { segments } from "../../ui/segments.js";
import { withCode } from "../../ui/with-code.js";
import type { PageContext } from "../context.js";
import { judgeMenu, withJudge } from "../judge/judge-menu.js";
import type { PlaygroundState } from "../state.js";
import type { Progress } from "./test-program.js";
import { LANGUAGE_CHOICES, type TesterState } from "./tester-state.js";
import { testerWords } from "./words.js";

const megabytes = (bytes: number) => Math.max(1, Math.round(bytes / 1e6));

/** Brings the open card into view. */
export function revealTester(): void {
  // The figure above it takes its height in the next frame.
  requestAnimationFrame(() => {
    document.querySelector(".tester")?.scrollIntoView({ block: "nearest" });
    document
      .querySelector<HTMLElement>(".tester :is(textarea:placeholder-shown, .program > button)")
      ?.focus({ preventScroll: true });
  });
}

export function openTester({ tester, judge }: PlaygroundState): void {
  tester?.open(judge?.submission.judge);
  revealTester();
}

export async function runTest(tester: TesterState): Promise<void> {
  await tester.test();
  if (tester.ending) scrollToReport();
}

export function testerButton({ state, lang }: PageContext) {
  if (!state.tester) return nothing;
  return html`<button type="button" id="open-tester" aria-expanded=${state.tester.isOpen} @click=${() => openTester(state)}>${testerWords[lang].name}</button>`;
}

export function testerCard(context: PageContext) {
  const { state, lang } = context;
  const { tester } = state;
  if (!tester?.isOpen) return nothing;
  const say = testerWords[lang];
  const { judge, judges, language, error } = tester;
  const close = () => {
    tester.close();
    document.getElementById("open-tester")?.focus();
  };
  const byHand = () => html`<div class="by-hand">
    <p class="note">${say.byHand}</p>${tester.interview.draw(tester.inquiry, lang)}
    ${tester.inquiry?.report.failure && tester.inquiry.question === undefined ? showButton(tester, lang) : nothing}
  </div>`;
  return html`<section class="tester" aria-labelledby="tester-name">
    <div class="tester-head">
      <h2 id="tester-name">${withJudge(say.name, judges)}</h2>
      <button type="button" @click=${close}>${say.close}</button>
      ${judgeMenu(context, judges, judge, (id) => tester.choose({ judge: id }))}
      ${segments(say.languages.name, say.languages, LANGUAGE_CHOICES, language, (own) => tester.choose({ language: own }))}
    </div>
    ${language === "other" ? byHand() : [program(tester, lang), html`<div role="status">${result(tester, lang)}</div>`]}
    ${tester.ending || language === "other" ? nothing : format(judge, lang)}
    ${error ? html`<p class="problem" role="alert">${explain(error, lang)}</p>` : nothing}
  </section>`;
}

/** What a program is given and must give back, since the judge's own page may be gone. */
function format({ file: { judge } }: JudgeInfo, lang: Lang) {
  const say = testerWords[lang].format;
  const [sample] = judge.samples ?? [];
  const part = (name: unknown, text: string | undefined) =>
    text ? html`<dt>${name}</dt><dd><pre>${text.trim()}</pre></dd>` : nothing;
  if (!sample) return nothing;
  return html`<dl class="format">
    ${part(say.method, judge.method)}${part(judge.method ? say.arguments : judge.cases ? say.cases : say.input, judge.input)}
    ${part(say.sampleInput, sample.input)}${part(say.sampleOutput, sample.output)}
  </dl>`;
}

function program(tester: TesterState, lang: Lang) {
  const say = testerWords[lang];
  const { source, progress, isTooLong } = tester;
  const type = (event: InputEvent) => tester.write(valueIn(event), { isPasted: event.inputType === "insertFromPaste" });
  return html`<div class="program">
    <label class="note" for="program">${say.source}</label>
    <textarea id="program" placeholder=" " rows="10" wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off" aria-invalid=${isTooLong}
      .value=${live(source)} @input=${type}></textarea>
    ${isTooLong ? html`<p class="problem">${say.tooLong}</p>` : nothing}
    <button type="button" class=${progress ? "" : "primary"} aria-disabled=${!source.trim() || isTooLong}
      @click=${() => (progress ? tester.stop() : runTest(tester))}>${progress ? say.stop : say.run}</button>
    ${progress ? progressView(progress, lang) : downloadNote(tester, lang)}
  </div>`;
}

/** The figure above it grows as it shows the failing input, so the report is followed for a second. */
function scrollToReport(): void {
  const report = document.querySelector(".tester > [role=status]");
  const observer = new ResizeObserver(() => report?.scrollIntoView({ block: "nearest" }));
  observer.observe(document.body);
  setTimeout(() => observer.disconnect(), 1000);
}

function downloadNote(tester: TesterState, lang: Lang) {
  const say = testerWords[lang];
  const { download, ending } = tester;
  if (!download || ending) return nothing;
  const { runtime, bytes } = download;
  if (bytes !== "absent") return html`<p class="note">${say.download[runtime](megabytes(bytes))}</p>`;
  return html`<p class="note">${say.absent[runtime]}</p>${byHandButton(tester, lang)}`;
}

function progressView(progress: Progress, lang: Lang) {
  const say = testerWords[lang];
  if (typeof progress === "string") return html`<label class="note">${say[progress]}<progress></progress></label>`;
  if ("tried" in progress)
    return html`<p class="note">${say.running(progress.tried, progress.input.trim().split("\n").at(-1) ?? "")}</p>`;
  const { runtime, loaded, bytes } = progress;
  const text = say.downloading[runtime](Math.floor(loaded / 1e6), megabytes(bytes));
  return html`<label class="note">${text}<progress max=${bytes} value=${loaded}></progress></label>`;
}

function byHandButton(tester: TesterState, lang: Lang) {
  const ask = () => {
    tester.choose({ language: "other" });
    // This button is about to go.
    requestAnimationFrame(() =>
      document.querySelector<HTMLElement>(".tester-head > :last-child > :last-child")?.focus(),
    );
  };
  return html`<button type="button" @click=${ask}>${testerWords[lang].runByHand}</button>`;
}

function result(tester: TesterState, lang: Lang) {
  const say = testerWords[lang];
  const { ending } = tester;
  if (!ending) return nothing;
  if ("obstacle" in ending) {
    const { kind, detail } = ending.obstacle;
    return html`<div class="report">
      <p class="verdict">${say.obstacles[kind]}</p>
      ${say.reasons[kind] ? html`<p>${withCode(say.reasons[kind])}</p>` : nothing}
      ${detail ? html`<pre class="detail" tabindex="0">${detail.trimEnd()}</pre>` : nothing}
      ${kind === "syntax" ? nothing : byHandButton(tester, lang)}
    </div>`;
  }
  if ("refusal" in ending)
    return html`<div class="report">
      <p class="verdict">${say.refused}</p>
      <p>${withCode(ending.refusal[lang])}</p>
      ${byHandButton(tester, lang)}
    </div>`;
  const { report } = ending;
  // The variables of compiled code cannot be read, and only the boards that are filled in layers have a table.
  const hasTable = ["knight", "snail"].includes(tester.judge.file.keys?.problem ?? "");
  const wasSearched = report.verdict === "wrong" && tester.language !== "cpp" && hasTable;
  return html`${reportView(report, lang)}
    ${wasSearched ? tableView(report, tester.reading, (at) => tester.read(at), lang) : nothing}
    ${report.verdict === "slow" && report.causes.length === 0 ? html`<p class="note">${say.slowHere}</p>` : nothing}
    ${report.failure ? showButton(tester, lang) : nothing}`;
}

function showButton(tester: TesterState, lang: Lang) {
  const show = () => {
    tester.showFailure();
    scrollTo({ top: 0 });
  };
  return html`<button type="button" @click=${show}>${testerWords[lang].show}</button>`;
}
