import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { toHash } from "../../engine/keys.js";
import { longestValue } from "../../generated/core.js";
import { ENTRIES } from "../../library/entries.js";
import { type Entry, STAGES } from "../../library/entry.js";
import { casesIn, type JudgeInfo, judgeOf, OWN_JUDGE } from "../../library/judges.js";
import { libraryWords } from "../../library/words.js";
import { explainJudgeInput } from "../../locale/errors.js";
import type { Lang } from "../../locale/lang.js";
import { valueIn } from "../../ui/menu.js";
import { segments } from "../../ui/segments.js";
import { store, stored } from "../../ui/storage.js";
import type { PageContext } from "../context.js";
import { revealInput } from "../folded-inputs.js";
import { oneColumn } from "../screens.js";
import type { PlaygroundState } from "../state.js";
import { revealTester, runTest } from "../tester/tester.js";
import { entriesNamedBy, figureLinkIn, KINDS, type Reading, read } from "./reading.js";
import { pasteWords } from "./words.js";

const MOST_FOUND = 6;
/** The text that has not been used yet, which outlasts a reload. */
const SAVED = "heatwalk-pasted";

const nameOf = ({ name, sources }: Entry, lang: Lang) => (sources?.[0] ? `${name[lang]} · ${sources[0]}` : name[lang]);

/** The dialog that takes whatever is pasted, says what it took it for, and hands it on. */
export class PasteBox {
  readonly #state: PlaygroundState;
  readonly #redraw: () => void;
  #isOpen = false;
  #text = stored("sessionStorage", SAVED, String) ?? "";
  /** Undefined while the text is empty or too long. */
  #guess: Reading | undefined;
  /** The reader's corrections, which hold until the box is emptied. */
  #chosen: Partial<Reading> = {};
  /** Why the chosen judge refuses it as an input. */
  #refusal: unknown;

  constructor(state: PlaygroundState, redraw: () => void) {
    this.#state = state;
    this.#redraw = redraw;
    document.addEventListener("paste", (event) => this.#takeStrayPaste(event));
    addEventListener("hashchange", () => this.#close());
  }

  open(text = this.#text): void {
    this.#state.figure.pause();
    this.#isOpen = true;
    // Another problem may be on show than when it was last open.
    this.#chosen = {};
    this.#write(text);
    document.querySelector<HTMLDialogElement>("dialog.paste")?.showModal();
  }

  #close(): void {
    document.querySelector<HTMLDialogElement>("dialog.paste")?.close();
    this.#isOpen = false;
    this.#redraw();
  }

  /** A paste that no field takes comes here. */
  #takeStrayPaste(event: ClipboardEvent): void {
    const [target, text] = [event.composedPath()[0], event.clipboardData?.getData("text/plain") ?? ""];
    const isInField = target instanceof Element && target.closest("input[type=text], textarea, [contenteditable]");
    if (isInField || !text.trim() || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    this.open(text.replace(/\r\n?/g, "\n"));
  }

  get #reading(): Reading | undefined {
    return this.#guess && { ...this.#guess, ...this.#chosen };
  }

  #write(text: string): void {
    this.#text = text;
    store("sessionStorage", SAVED, text);
    this.#guess = text.trim() && text.length <= longestValue() ? read(text, this.#state.judges) : undefined;
    if (!text.trim()) this.#chosen = {};
    this.#choose({});
  }

  #choose(choice: Partial<Reading>): void {
    this.#chosen = { ...this.#chosen, ...choice };
    const { kind, judge } = this.#reading ?? {};
    this.#refusal = undefined;
    try {
      if (kind === "input" && judge) casesIn(judge, this.#text);
    } catch (error) {
      this.#refusal = error;
    }
    this.#redraw();
  }

  /** Closes the box, and gives its text to where it belongs. */
  #handOn(act: (text: string) => void): void {
    const text = this.#text;
    this.#write("");
    this.#close();
    scrollTo({ top: 0 });
    act(text);
  }

  #use({ kind, judge }: Reading, text: string): void {
    const state = this.#state;
    if (kind === "simulation") {
      state.openModel(text);
      // On a phone the figure comes after the code.
      if (oneColumn.matches) requestAnimationFrame(() => document.querySelector(".figure")?.scrollIntoView());
    }
    if (kind === "simulation" || !judge) return;
    if (!state.judges.some(({ id }) => id === judge.id)) state.openEntry(judge.id);
    const { tester, judge: box } = state;
    if (kind === "input" && box) box.submit(text, judge.id).then(() => revealInput("judge-answer"));
    else if (kind === "input") state.edit({ input: text });
    else if (tester) {
      tester.open();
      tester.write(text, { isPasted: true });
      tester.choose({ judge: judge.id });
      revealTester();
      // The compiler is a large download, so the reader sees its size first.
      if (tester.language !== "cpp") runTest(tester);
    }
  }

  draw(context: PageContext) {
    const closed = ({ target }: Event) => (target as HTMLDialogElement).open || this.#close();
    return html`<dialog class="paste" aria-labelledby="paste-title" closedby="any" @close=${closed}>${this.#isOpen ? this.#content(context) : nothing}</dialog>`;
  }

  #content(context: PageContext) {
    const words = pasteWords[context.lang];
    const [reading, isTooLong] = [this.#reading, this.#text.length > longestValue()];
    const result = (own: Reading) => html`<div>
        <p class="note" role="status">${words.takenFor}<span class="spoken">: ${words.kinds[own.kind]}</span></p>
        ${segments(words.takenFor, words.kinds, KINDS, own.kind, (kind) => this.#choose({ kind }))}
      </div>
      ${own.kind === "problem" ? this.#found(context) : this.#action(context, own, own.kind)}`;
    return html`<div>
      <div class="paste-head">
        <h2 id="paste-title">${words.button}</h2>
        <button type="button" @click=${() => this.#close()}>${words.close}</button>
      </div>
      <label class="note" for="pasted">${words.label}</label>
      <textarea id="pasted" rows="6" wrap="off" autofocus spellcheck="false" autocapitalize="off" autocomplete="off" aria-invalid=${isTooLong}
        .value=${live(this.#text)} @input=${(event: Event) => this.#write(valueIn(event))}></textarea>
      ${isTooLong ? html`<p class="problem" role="alert">${words.tooLong}</p>` : nothing}
      ${reading ? result(reading) : nothing}
    </div>`;
  }

  #action({ lang }: PageContext, reading: Reading, kind: "solution" | "simulation" | "input") {
    const words = pasteWords[lang];
    const isReady = kind === "simulation" || (reading.judge && !this.#refusal);
    return html`${kind === "simulation" ? nothing : this.#problemMenu(reading.judge, lang)}
      ${this.#refusal ? html`<p class="problem" role="alert">${explainJudgeInput(this.#refusal, lang)}</p>` : html`<p class="note">${words.outcomes[kind]}</p>`}
      <button type="button" class="primary" aria-disabled=${!isReady}
        @click=${() => isReady && this.#handOn((text) => this.#use(reading, text))}>${words.actions[kind]}</button>`;
  }

  #isAssumed(judge: JudgeInfo | undefined): boolean {
    return !this.#chosen.judge && this.#state.judges.some(({ id }) => id === judge?.id);
  }

  #problemMenu(chosen: JudgeInfo | undefined, lang: Lang) {
    const words = pasteWords[lang];
    const own = this.#state.judges.find(({ id }) => id === OWN_JUDGE);
    const choose = (event: Event) => {
      const entry = ENTRIES.find(({ id }) => id === valueIn(event));
      this.#choose({ judge: entry ? judgeOf(entry) : own });
    };
    const option = (id: string, name: string) =>
      html`<option value=${id} .selected=${live(id === (chosen?.id ?? ""))}>${name}</option>`;
    const stages = STAGES.map((name) => {
      const options = ENTRIES.filter(({ stage }) => stage === name).map((entry) =>
        option(entry.id, nameOf(entry, lang)),
      );
      return html`<optgroup label=${libraryWords[lang].stages[name][0]}>${options}</optgroup>`;
    });
    return html`<div class="field">
      <label for="pasted-for">${words.problem}</label>
      <select id="pasted-for" @change=${choose}>${own ? option(own.id, words.ownModel) : option("", words.choose)}${stages}</select>
      ${this.#isAssumed(chosen) ? html`<p class="note">${words.assumed}</p>` : nothing}
    </div>`;
  }

  #found({ state, lang }: PageContext) {
    const words = pasteWords[lang];
    const link = figureLinkIn(this.#text);
    if (link)
      return html`<button type="button" class="primary" @click=${() => this.#handOn(() => location.assign(link))}>${words.openLink}</button>`;
    const found = entriesNamedBy(this.#text);
    const button = (entry: Entry) =>
      html`<button type="button" class=${found.length > 1 ? "" : "primary"} @click=${() => this.#handOn(() => state.openEntry(entry.id))}>${nameOf(entry, lang)}</button>`;
    return html`${found.length > 0 ? found.slice(0, MOST_FOUND).map(button) : html`<p role="status">${words.notFound}</p>`}
      <a href="library.html${toHash({ ...state.pageKeys, lang })}">${words.browse}</a>`;
  }
}
