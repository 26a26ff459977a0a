import { adoptStyles, html, nothing, render } from "lit";
import { type Ink, inkOf } from "../board/ink.js";
import { nameOf, tileOf } from "../board/tiles.js";
import { flat } from "../engine/keys.js";
import { hurry } from "../engine/slices.js";
import { type Cell, readTheme } from "../generated/core.js";
import { explain } from "../locale/faults.js";
import { aimOf, figureWords } from "../locale/figure.js";
import type { Lang } from "../locale/lang.js";
import { Drawer, panelStyles, roomFor } from "../panels/drawer.js";
import type { Page } from "../panels/panel.js";
import { Board } from "./board.js";
import { options, player } from "./controls.js";
import type { Figure } from "./figure.js";
import { iconButton } from "./icons.js";
import { Keyboard } from "./keyboard.js";
import { Pointer } from "./pointer.js";
import type { Stage, Tool } from "./stage.js";
import { layout } from "./styles/layout.js";
import { theme } from "./styles/theme.js";
import { widgets } from "./styles/widgets.js";
import { answer, balance, headlineOf, headlinePercent, ledger, reading } from "./summary.js";
import { isDarkAround, langAround } from "./surroundings.js";

/** A picture with more tiles than this along a side can be zoomed. */
const ZOOMABLE = 32;
/** Milliseconds that the first picture may take without waiting for another frame. */
const FIRST_PICTURE = 10;

/** A figure's shadow tree. Until there is a scene to show, its empty parts hold their places. */
export class View {
  readonly board = new Board();
  /** What was last drawn. */
  stage: Stage | undefined;
  /** The tool of the page that holds the figure. An open panel's comes first. */
  pageTool: Tool | undefined;
  tool: Tool | undefined;
  zoomable = false;
  readonly #figure: Figure;
  readonly #root: ShadowRoot;
  readonly #pointer = new Pointer(this);
  readonly #keyboard = new Keyboard(this);
  readonly #drawer = new Drawer();
  readonly #resizes = new ResizeObserver(() => {
    this.#size = undefined;
    if (this.stage) this.#figure.invalidate();
  });
  #surroundings: { dark: boolean; lang: Lang; running: boolean; ink?: Ink } | undefined;
  #ink: Ink | undefined;
  #size: { width: number; height: number } | undefined;

  constructor(figure: Figure) {
    this.#figure = figure;
    this.#root = figure.host.attachShadow({ mode: "open", delegatesFocus: true });
    adoptStyles(this.#root, [theme, widgets, layout, ...panelStyles]);
  }

  restyle(): void {
    this.#surroundings = undefined;
  }

  release(): void {
    this.#resizes.disconnect();
    this.#size = this.stage = undefined;
    this.#drawer.release();
    this.board.release();
  }

  zoomBy(factor: number, fixed?: Cell): void {
    const { stage, board } = this;
    if (!stage) return;
    const focus = stage.look.cell ?? stage.facts.start;
    const first = board.zoom.factor === 1 && focus ? tileOf(stage.facts, stage.look.step, focus) : undefined;
    board.zoom.by(board.crop(stage), factor, fixed ?? first);
    this.#figure.invalidate();
  }

  /** Draws everything, and says whether another frame must follow. */
  draw(): boolean {
    const { host, solution, look, wasm, printing } = this.#figure;
    const running = wasm === "running";
    if (this.#surroundings?.running !== running) {
      const asked = running ? readTheme(flat(this.#figure.keys(["theme"]))) : host.getAttribute("theme");
      const dark = !printing && (asked === "dark" || (asked !== "light" && isDarkAround(host)));
      this.#surroundings = { dark, lang: langAround(host), running };
    }
    const surroundings = this.#surroundings;
    const { lang, dark } = surroundings;
    const words = figureWords[lang];
    const facts = solution?.facts;
    const stage = solution &&
      facts &&
      look && {
        figure: this.#figure,
        solution,
        facts,
        look,
        lang,
        words,
        place: (cell: Cell) => words.place(facts, nameOf(facts, cell)),
      };
    this.stage = stage;
    const panel = this.#drawer.draw(stage);
    this.tool = panel.tool ?? this.pageTool;
    const crop = stage && this.board.crop(stage, panel.marks);
    this.zoomable = Boolean(crop && Math.max(crop.rows, crop.cols) > ZOOMABLE) || this.board.zoom.factor > 1;
    const page = () => render(wasm === "forbidden" ? this.#fallback(lang) : this.#card(lang, dark, panel), this.#root);
    page();
    if (!stage) {
      this.board.release();
      return false;
    }

    const first = !this.#ink;
    const area = this.board.canvas.parentElement as HTMLElement;
    if (!surroundings.ink) {
      const ink = inkOf(area, dark);
      if (JSON.stringify(ink) !== JSON.stringify(this.#ink)) this.#ink = ink;
      surroundings.ink = this.#ink ?? ink;
    }
    this.#resizes.observe(area);
    if (!this.#size || printing) this.#size = { width: area.clientWidth, height: area.clientHeight };
    // The first layout has used up the slice.
    if (first) hurry(FIRST_PICTURE);
    const [note, shown] = [this.#note(), this.board.shows(stage)];
    const moving = this.board.draw(stage, surroundings.ink, this.#size, panel.marks);
    if (note !== this.#note() || shown !== this.board.shows(stage)) page();
    this.#drawer.holdHeight(this.#root.querySelector(".page"));
    area.classList.toggle("waiting", !this.board.isCurrent);
    return moving || Boolean(panel.moving);
  }

  #fallback(lang: Lang) {
    return html`<slot></slot><p class="reason" part="error" lang=${lang}>${figureWords[lang].noWasm}</p>`;
  }

  /** What the reader must know of the picture, when no cell is being read. */
  #note(): string | undefined {
    const { frame, lacksExact } = this.board;
    const [rows = 1, cols = 1] = frame?.tint.heat.block ?? [];
    if (lacksExact) return frame?.words.noExact;
    if (rows * cols > 1) return frame?.words.reduced(rows, cols);
    return frame?.facts.history && this.stage?.look.scale !== "fixed" ? frame.words.ownScales : undefined;
  }

  #card(lang: Lang, dark: boolean, panel: Page) {
    const { stage, board } = this;
    const { host, error, wasm, player: clock } = this.#figure;
    const words = figureWords[lang];
    const raw = (name: string) => host.getAttribute(name)?.trim().toLowerCase();
    const toolbar = stage?.look.toolbar ?? raw("toolbar");
    const roomy = toolbar === "full" || (stage?.look.panel ?? raw("panel") ?? "none") !== "none";
    const headline = stage && headlineOf(stage);
    const title = stage ? words.title(stage.facts, stage.look.step) : "";
    const { hovered } = this.#pointer;
    const spoils = panel.marks?.hidesFuture && stage?.facts.history && (hovered?.step ?? 0) > stage.look.step;
    const spot = (spoils ? undefined : hovered) ?? stage?.look.cell;
    const value = stage && spot ? reading(stage, spot) : undefined;
    const said =
      stage && headline
        ? `${words.after(stage.facts, words.success[aimOf(stage.facts)], stage.look.step)}: ${headlinePercent(headline)}.`
        : "";
    const speaks = this.#root.activeElement && !clock.playing;
    const keyboard = this.#keyboard;
    return html`<div class="frame ${dark ? "dark" : ""} ${roomy ? "roomy" : ""}" lang=${lang}>
      <div class="card" part="card" @keydown=${keyboard} @keypress=${keyboard} @keyup=${keyboard}>
        <div class="main">
          <p class="title" part="title">${title}</p>
          <div class="board" part="board" role="application" tabindex=${stage ? 0 : nothing} aria-roledescription=${words.heatmap}
            aria-label="${title} ${said}" aria-description=${words.keys} aria-hidden=${!stage}
            @blur=${() => Object.assign(keyboard, { inCells: false })}>${board.canvas}</div>
          <div class="readout ${this.zoomable ? "zoomable" : ""}" part="readout">
            <p class=${value ? "value" : "hint"} title=${value ?? nothing}>${value ?? this.#note() ?? (stage ? words.hint : "")}</p>
            ${
              stage && this.zoomable
                ? [
                    iconButton("out", words.zoom.out, () => this.zoomBy(0.5), board.zoom.factor > 1),
                    iconButton("in", words.zoom.in, () => this.zoomBy(2), board.zoom.canZoomIn(board.crop(stage))),
                  ]
                : nothing
            }
          </div>
          ${toolbar === "none" ? nothing : html`<div class="player" part="player">${stage ? player(stage) : nothing}</div>`}
        </div>
        <div class="side">
          <div class="answer" part="answer">${stage ? answer(stage, headline) : nothing}</div>
          <div class="balance" part="balance">${stage ? balance(stage, headline) : nothing}</div>
          ${raw("problem") === "walk" ? html`<div class="ledger" part="ledger">${stage ? ledger(stage) : nothing}</div>` : nothing}
          ${toolbar === "full" ? html`<div class="options" part="options">${stage ? options(stage) : nothing}</div>` : nothing}
          ${roomy ? html`<div class="drawer" part="panel" .style=${toolbar === "full" ? "" : roomFor(raw("panel"))}>${panel.body}</div>` : nothing}
        </div>
        ${
          stage || (wasm === "running" && !error)
            ? nothing
            : html`<div class="cover">
                ${error ? html`<p class="fault" part="error" role="alert"><strong>${words.cannotDraw}</strong> ${explain(error, lang)}</p>` : nothing}
                <slot></slot>
              </div>`
        }
        <p class="spoken" role="status">${speaks ? `${value ?? ""} ${said}` : ""}</p>
      </div>
    </div>`;
  }
}
