import { css, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Snapshot } from "../figure/snapshot.js";
import type { Panel as PanelName } from "../generated/core.js";
import type { Panel, PanelContent, PanelKind, PanelKinds } from "../panels/panel.js";
import type { Problem } from "../problems/problem.js";
import { valueIn } from "../ui/menu.js";

const styles = css`
  .page {
    display: flex;
    flex-direction: column;
    gap: 10px;
    padding-top: 10px;
  }
  .heading {
    font-size: 16px;
    font-weight: 700;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }
  .page table {
    width: 100%;
    border-collapse: collapse;
    font-size: 13px;
  }
  .page th, .page td {
    padding: 2px 0 2px 8px;
    font-weight: 400;
    text-align: right;
  }
  .page th:first-child {
    padding-left: 0;
    text-align: left;
    white-space: nowrap;
  }
  .page tfoot > tr > * {
    border-top: 1px solid var(--line);
    font-weight: 700;
  }
`;

/** How many panels have a tab. The rest are in a menu at the end of the row. */
const TABS = 4;

/** The room kept for a panel that names no height of its own, in pixels. */
const USUAL_HEIGHT = 180;

/** The tabs, and the one panel that is open. */
export class PanelTabs {
  readonly #kinds: Map<PanelName, PanelKind>;
  readonly #panels = new Map<PanelName, Panel>();
  #open: PanelName | undefined;
  #problem: Problem | undefined;
  #held: HTMLElement | null = null;
  #width = 0;
  readonly #heights = new ResizeObserver(() => {
    const page = this.#held;
    if (!page) return;
    const { offsetWidth: width, offsetHeight: height } = page;
    const rewrapped = width !== this.#width && page.style.minHeight;
    // In the next frame, since a change of size in here would be reported as a loop.
    requestAnimationFrame(
      () => page === this.#held && page.style.setProperty("min-height", rewrapped ? "" : `${height}px`),
    );
    this.#width = width;
  });

  constructor(kinds: PanelKinds) {
    this.#kinds = new Map(Object.entries(kinds) as [PanelName, PanelKind][]);
  }

  get styles() {
    return [styles, ...[...this.#kinds.values()].flatMap((kind) => kind.styles ?? [])];
  }

  /** The room that a post keeps for its panel from the start, so that its text does not jump. */
  heightOf(name: string | undefined): number {
    return this.#kinds.get(name as PanelName)?.height ?? USUAL_HEIGHT;
  }

  get #openPanel(): Panel | undefined {
    return this.#open && this.#panels.get(this.#open);
  }

  /** Opens the panel that the figure names, and lets it bring itself up to date. */
  update(snapshot: Snapshot | undefined, now: number): void {
    const name = snapshot?.look.panel;
    if (name !== this.#open) this.release();
    else if (snapshot?.problem !== this.#problem) this.#releaseHeight();
    [this.#open, this.#problem] = [name, snapshot?.problem];
    if (snapshot && name) this.panel(name)?.update?.(snapshot, now);
  }

  /** It is made when it is first needed. */
  panel(name: PanelName): Panel | undefined {
    const kind = this.#kinds.get(name);
    if (kind && !this.#panels.has(name)) this.#panels.set(name, kind.create());
    return this.#panels.get(name);
  }

  draw(snapshot: Snapshot | undefined): PanelContent {
    if (!snapshot) return { body: nothing };
    const kind = this.#open && this.#kinds.get(this.#open);
    const page = this.#openPanel?.draw(snapshot);
    const tabbed = snapshot.look.toolbar === "full";
    const body = html`${tabbed ? this.#tabs(snapshot) : nothing}${
      page
        ? html`<div class="page" role=${tabbed ? "tabpanel" : "group"} aria-label=${kind?.words[snapshot.lang].tab ?? nothing}>${page.body}</div>`
        : nothing
    }`;
    return { ...page, body };
  }

  rendered(page: HTMLElement | null): void {
    this.#holdHeight(page);
    if (page) this.#openPanel?.rendered?.(page);
  }

  /** An open panel only ever grows, so that what follows the figure does not jump while it plays. */
  #holdHeight(page: HTMLElement | null): void {
    if (page === this.#held) return;
    this.#heights.disconnect();
    this.#held = page;
    if (page) this.#heights.observe(page);
  }

  #releaseHeight(): void {
    this.#held?.style.removeProperty("min-height");
    this.#holdHeight(null);
  }

  release(): void {
    this.#releaseHeight();
    this.#openPanel?.release?.();
  }

  #tabs({ figure, look, lang, words }: Snapshot) {
    const [kinds, others] = [[...this.#kinds].slice(0, TABS), [...this.#kinds].slice(TABS)];
    const isOther = others.some(([name]) => name === look.panel);
    const move = (event: KeyboardEvent) => {
      const tabs = [...(event.currentTarget as Element).querySelectorAll("button")];
      const at = tabs.indexOf(event.target as HTMLButtonElement);
      const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
      if (to === undefined) return;
      event.preventDefault();
      tabs.at(to)?.focus();
      figure.choose({ panel: kinds.at(to)?.[0] ?? "none" });
    };
    const tab = ([name, kind]: [PanelName, PanelKind], at: number) => {
      const open = name === look.panel;
      return html`<button type="button" role="tab" aria-selected=${open} tabindex=${open || (at === 0 && (isOther || look.panel === "none")) ? 0 : -1}
        @click=${() => figure.choose({ panel: open ? "none" : name })}>${kind.words[lang].tab}</button>`;
    };
    const option = ([name, kind]: [PanelName, PanelKind]) =>
      html`<option value=${name} .selected=${live(name === look.panel)}>${kind.words[lang].tab}</option>`;
    return html`<div class="tabs">
      <div role="tablist" aria-label=${words.panels} @keydown=${move}>${kinds.map(tab)}</div>
      <select class=${isOther ? "open" : ""} aria-label=${words.morePanels.name} @change=${(event: Event) => figure.choose({ panel: valueIn(event) as PanelName })}>
        <option value="none" hidden .selected=${live(!isOther)}>${words.morePanels.brief}</option>${others.map(option)}
      </select>
    </div>`;
  }
}
