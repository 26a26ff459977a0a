import { css, html, nothing } from "lit";
import { clamp } from "../../board/tiles.js";
import { judgedAnswer, lastHeadlineOf } from "../../figure/headline.js";
import type { FigureActions, Snapshot } from "../../figure/snapshot.js";
import type { Language, Listing, SceneInfo } from "../../generated/core.js";
import { copyText } from "../../ui/clipboard.js";
import { iconButton } from "../../ui/icons.js";
import { segments } from "../../ui/segments.js";
import type { Panel, PanelContent, PanelKind } from "../panel.js";
import { LINE_HEIGHT, type Line, linesOf } from "./lines.js";
import { type Programs, programsOf } from "./listing.js";
import type { Stopped } from "./stepper.js";
import { words } from "./words.js";

/** Milliseconds that a running program stays on each line. */
const LINE_TIME = 700;
/** A board with more cells has its listing written in one frame and drawn in the next. */
const LARGE_BOARD = 1e5;
const LANGUAGE_NAMES: Record<Language, string> = { python: "Python", cpp: "C++", java: "Java" };

class CodePanel implements Panel {
  /** That of the key `listing`, which outlasts a scene that lacks it. */
  #preferred: Language = "python";
  /** The judge whose form the reader has chosen. */
  #judge: string | undefined;
  #scene: SceneInfo | undefined;
  #programs: Programs | undefined;
  /** Those of the listing that is shown. */
  #lines: Line[] | undefined;
  #defersListing = false;
  /** Whether copying worked, once it has been tried. */
  #copied: boolean | undefined;
  /** Steps that wait for their frame, or for the core. */
  #queue: { direction: 1 | -1; far?: boolean }[] = [];
  /** When a running program takes its next step. Undefined while it is stopped. */
  #nextStepTime: number | undefined;
  #listingElement: HTMLElement | null = null;
  /** The current line and its trace when the listing was last scrolled. The reader may scroll away from them. */
  #scrolledFor: string | undefined;

  /** Those for the chosen judge, or else for the first. */
  get #listings(): Listing[] {
    const all = this.#programs?.listings ?? [];
    const { judge } = all.find(({ judge }) => judge === this.#judge) ?? all[0] ?? {};
    return all.filter((listing) => listing.judge === judge);
  }

  get #listing(): Listing | undefined {
    return this.#listings.find(({ language }) => language === this.#preferred) ?? this.#listings[0];
  }

  update(snapshot: Snapshot, now: number): void {
    const { scene, solution, look } = snapshot;
    if (this.#preferred !== look.listing) this.release();
    this.#preferred = look.listing;
    if (this.#scene !== scene) {
      [this.#scene, this.#programs] = [scene, undefined];
      this.release();
    }
    this.#programs ??= programsOf(snapshot);
    if (!this.#listing) return;
    this.#defersListing = !this.#lines && solution.ground.length > LARGE_BOARD;
    this.#lines ??= linesOf(this.#listing);

    const stepper = this.#programs?.stepping;
    if (!stepper) return;
    if (this.#nextStepTime !== undefined) {
      if (snapshot.playing || stepper.stopped(snapshot).role === "end") this.#nextStepTime = undefined;
      else if (now >= this.#nextStepTime && !this.#queue.length) {
        this.#queue.push({ direction: 1 });
        this.#nextStepTime = now + LINE_TIME;
      }
    }
    const [first] = this.#queue;
    if (first && stepper.step(snapshot, first.direction, first.far)) this.#queue.shift();
  }

  draw(snapshot: Snapshot): PanelContent {
    const { figure, lang } = snapshot;
    const say = words[lang];
    const note = this.#programs?.note?.(lang);
    if (!this.#listing) return { body: html`<p class="note">${note ?? "…"}</p>` };
    const { language, input, judge } = this.#listing;
    const languages = this.#listings.map((listing) => listing.language);
    const judges = [...new Set(this.#programs?.listings.flatMap((listing) => listing.judge ?? []))];
    const { body: controls, marks, role } = this.#drawStepper(snapshot);
    const lines = (!this.#defersListing && this.#lines) || [];

    const body = html`
      ${controls}
      <pre class="listing" role="group" aria-label=${LANGUAGE_NAMES[language]} tabindex="0" data-keys>${lines.map(
        (line) =>
          html`<div aria-current=${role !== undefined && line.role === role} .style=${line.style}>${line.coloured}</div>`,
      )}</pre>
      <div class="row">
        ${
          languages.length > 1
            ? segments(say.language, LANGUAGE_NAMES, languages, language, (listing) => figure.choose({ listing }))
            : html`<p class="note one-language">${note}</p>`
        }
        <button type="button" aria-live="polite" @click=${() => this.#copy(figure)}>${this.#copied ? say.copied : say.copy}</button>
      </div>
      ${note && languages.length > 1 ? html`<p class="note">${note}</p>` : nothing}
      ${judges.length > 1 ? segments(say.judge, Object.fromEntries(judges.map((name) => [name, name])), judges, judge, (name) => this.#writeFor(figure, name)) : nothing}
      ${this.#copied === false ? html`<p class="problem" role="alert">${say.selected}</p>` : nothing}
      ${input ? html`<p class="note">${say.input}${judge && ` (${judge})`}</p><pre class="input">${input}</pre>` : nothing}`;
    const moving = this.#defersListing || this.#nextStepTime !== undefined || this.#queue.length > 0;
    return { body, marks, moving };
  }

  /** The buttons and the trace, and the role of the line at which the program has stopped. */
  #drawStepper(snapshot: Snapshot): PanelContent & Pick<Stopped, "role"> {
    if (!this.#programs?.stepping) return { body: nothing };
    const { figure, scene, lang } = snapshot;
    const say = words[lang];
    const { role, text, marks } = this.#programs.stepping.stopped(snapshot);
    const hasMore = role !== "end";
    const isRunning = this.#nextStepTime !== undefined;
    const last = hasMore ? undefined : lastHeadlineOf(snapshot);
    const trace = last ? `→ ${judgedAnswer(scene, last).shown}` : text || say.hint;
    const body = html`
      <div class="row">
        ${iconButton("back", say.back, () => this.#step(figure, -1), role !== "start")}
        ${iconButton(isRunning ? "pause" : "play", isRunning ? say.pause : say.play, () => this.#toggle(figure), hasMore)}
        ${iconButton("forward", say.forward, () => this.#step(figure, 1), hasMore)}
        <button type="button" aria-disabled=${!hasMore} @click=${() => this.#step(figure, 1, true)}>${say.nextCell}</button>
      </div>
      <pre class="trace" aria-live=${isRunning || snapshot.playing ? "off" : "polite"}>${trace}</pre>`;
    return { body, marks, role };
  }

  /** Brings the current line into view when the program has moved. */
  rendered(container: HTMLElement): void {
    const listing = container.querySelector<HTMLElement>(".listing");
    this.#listingElement = listing;
    const line = listing?.querySelector<HTMLElement>("[aria-current=true]");
    const shown = `${line?.textContent}${container.querySelector(".trace")?.textContent}`;
    if (!listing || !line || shown === this.#scrolledFor) return;
    this.#scrolledFor = shown;
    // Not `scrollIntoView`, which would move the host page too.
    const lowest = listing.clientHeight - 5 * LINE_HEIGHT;
    listing.scrollTop = clamp(line.offsetTop - lowest, listing.scrollTop, line.offsetTop - 2 * LINE_HEIGHT);
  }

  release(): void {
    this.#lines = this.#copied = this.#scrolledFor = this.#nextStepTime = undefined;
    this.#queue = [];
  }

  #step(figure: FigureActions, direction: 1 | -1, far = false): void {
    this.#queue.push({ direction, far });
    this.#nextStepTime = undefined;
    figure.pause();
  }

  #toggle(figure: FigureActions): void {
    this.#nextStepTime = this.#nextStepTime === undefined ? 0 : undefined;
    figure.pause();
  }

  #writeFor(figure: FigureActions, judge: string): void {
    this.#judge = judge;
    this.release();
    figure.invalidate();
  }

  async #copy(figure: FigureActions): Promise<void> {
    const source = (this.#listing?.lines ?? []).map((line) => `${line.text}\n`).join("");
    const select = () => this.#listingElement && getSelection()?.selectAllChildren(this.#listingElement);
    this.#copied = await copyText(source, select);
    figure.invalidate();
  }
}

const styles = css`
  pre {
    margin: 0;
    font: 12px / 18px ui-monospace, Menlo, Consolas, monospace;
    white-space: pre-wrap;
  }
  .trace {
    min-height: 54px;
  }
  .row .segments,
  .row .one-language {
    flex: 1;
  }
  .listing {
    position: relative;
    height: 306px;
    padding: 6px 0;
    overflow: auto;
    border-radius: 9px;
    background: var(--empty);
  }
  .listing div {
    min-height: 18px;
  }
  [data-kind="keyword"] {
    color: var(--keyword);
  }
  [data-kind="number"] {
    color: var(--number);
  }
  [data-kind="string"] {
    color: var(--string);
  }
  [data-kind="comment"] {
    color: var(--muted);
  }
  .listing [aria-current="true"] {
    background: var(--wash);
    font-weight: 700;
  }
  /* On an upright phone the board stays in view above the listing. */
  @media (max-aspect-ratio: 2 / 3) {
    @container (max-width: 480px) {
      .card:has(.trace + .listing) .board {
        position: sticky;
        top: 0;
        z-index: 1;
        border-radius: 0;
        background: var(--paper);
      }
      .trace + .listing {
        height: 216px;
      }
    }
  }
`;

export const code: PanelKind = { words, styles, height: 560, create: () => new CodePanel() };
