import { adoptStyles, html, render, unsafeCSS } from "lit";
import { type CanvasTheme, canvasThemeOf } from "../board/canvas-theme.js";
import { wholeArea } from "../board/crop.js";
import { isTable } from "../board/frame.js";
import { projectionOf } from "../board/projection.js";
import { authorsEnds, type Ends } from "../board/viewport.js";
import { visibleArea, zoomedAt, zoomedTo } from "../board/zoom.js";
import { flat } from "../engine/keys.js";
import { hurry } from "../engine/slices.js";
import type { Figure } from "../figure/figure.js";
import { modelPartsOf } from "../figure/model-parts.js";
import { pictureNotes } from "../figure/picture-notes.js";
import type { Snapshot, Tool } from "../figure/snapshot.js";
import { type Cell, readTheme, type Zoom } from "../generated/core.js";
import { figureWords } from "../locale/figure.js";
import type { Lang } from "../locale/lang.js";
import type { PanelContent, PanelKinds } from "../panels/panel.js";
import { problemOf } from "../problems/problems.js";
import { sceneWords } from "../problems/scene-words.js";
import { isDarkAround, langAround, prefersReducedMotion, type Stage, stageAround } from "../ui/host-page.js";
import { theme as themeStyles } from "../ui/styles/theme.js";
import widgets from "../ui/styles/widgets.css?inline";
import { BoardCanvas } from "./board-canvas.js";
import { type CardContent, cardTemplate, layoutOf } from "./card-template.js";
import columns from "./columns.css?inline";
import { finalAnswerStyles } from "./final-answer.js";
import { GracePeriod } from "./grace-period.js";
import type { InputTarget } from "./input-target.js";
import { controlStyles, InputControls } from "./inputs.js";
import { Keyboard } from "./keyboard.js";
import layout from "./layout.css?inline";
import { noteStyles } from "./notes.js";
import { override } from "./overrides.js";
import { PanelTabs } from "./panel-tabs.js";
import { Pointer } from "./pointer.js";
import { variantStyles } from "./variants.js";

const [widgetStyles, layoutStyles, columnStyles] = [unsafeCSS(widgets), unsafeCSS(layout), unsafeCSS(columns)];
const STYLES = [themeStyles, widgetStyles, layoutStyles, controlStyles, noteStyles, finalAnswerStyles];
/** A picture with more tiles than this along a side can be zoomed. */
const ZOOMABLE = 32;
/** Milliseconds that the first picture may take without waiting for another frame. */
const FIRST_PICTURE = 10;

/** What a figure takes from the page round it. */
interface HostStyle {
  dark: boolean;
  lang: Lang;
  /** Whether the core has read the `theme` key, which is only guessed at before it runs. */
  isFinal: boolean;
  /** Read once the card is on the page. */
  canvasTheme?: CanvasTheme;
  stage?: Stage;
}

/** A figure's shadow tree, and the order in which it is drawn. */
export class Card implements InputTarget {
  readonly board = new BoardCanvas();
  snapshot: Snapshot | undefined;
  /** The tool of the page that holds the figure. An open panel's comes first. */
  pageTool: Tool | undefined;
  /** How its controls change the scene. A page that owns the keys replaces this. */
  editKey = (name: string, value: string) => override(this.#host, name, value);
  #panelTool: Tool | undefined;
  /** Whether its table is large enough to zoom. */
  #isLarge = false;
  readonly #host: HTMLElement;
  readonly #figure: Figure;
  readonly #root: ShadowRoot;
  readonly #tabs: PanelTabs;
  readonly #pointer = new Pointer(this);
  readonly #keyboard = new Keyboard(this);
  readonly #inputs = new InputControls();
  readonly #grace = new GracePeriod(() => this.#figure.invalidate());
  readonly #resizes = new ResizeObserver(() => {
    this.#size = undefined;
    if (this.snapshot) this.#figure.invalidate();
  });
  #hostStyle: HostStyle | undefined;
  #canvasTheme: CanvasTheme | undefined;
  #room: number | undefined;
  /** Whether the reader has seen its first picture. */
  #isPainted = false;
  /** The ends of the colour scale, where the author or the group sets them. */
  #ends: Ends | undefined;
  #size: { width: number; height: number } | undefined;

  constructor(host: HTMLElement, figure: Figure, panels: PanelKinds) {
    this.#host = host;
    this.#figure = figure;
    this.#tabs = new PanelTabs(panels);
    this.#root = host.attachShadow({ mode: "open", delegatesFocus: true });
  }

  /** Only those that it needs, since parsing the rest would delay its first picture. */
  #adoptStyles(): void {
    const { roomy, variant } = layoutOf(this.#figure);
    const all = [
      ...STYLES,
      ...(roomy ? [columnStyles, ...this.#tabs.styles] : []),
      ...(variant === "card" ? [] : [variantStyles]),
      ...[modelPartsOf(this.#figure.solution)?.styles ?? []].flat(),
    ];
    const adopted = this.#root.adoptedStyleSheets;
    if (all.length !== adopted.length || all.at(-1)?.styleSheet !== adopted.at(-1)) adoptStyles(this.#root, all);
  }

  pasteTable(text: string): void {
    this.#tabs.panel("check")?.receive?.(text);
    this.#figure.invalidate();
  }

  get tool(): Tool | undefined {
    return [this.#panelTool, this.pageTool].find((tool) => tool && (tool.suitsCharts || !this.#showsChart));
  }

  get #showsChart(): boolean {
    return Boolean(this.board.frame) && !isTable(this.board.frame);
  }

  get zoomable(): boolean {
    return this.#isLarge && !this.#showsChart;
  }

  get zoom(): Zoom {
    return (!this.#showsChart && this.#figure.look?.zoom) || { factor: 1, centre: { row: 0, col: 0 } };
  }

  restyle(): void {
    this.#hostStyle = undefined;
    this.board.repaint();
  }

  release(): void {
    this.#resizes.disconnect();
    this.#grace.reset();
    this.#size = this.snapshot = undefined;
    this.#tabs.release();
    this.board.release();
  }

  zoomBy(times: number, fixed?: Cell): void {
    const { snapshot, zoom } = this;
    if (!snapshot) return;
    const focus = snapshot.look.cell ?? snapshot.scene.start;
    const [all, tile] = [wholeArea(snapshot), focus && projectionOf(snapshot.scene).tileOf(focus, snapshot.look.step)];
    this.#figure.choose({ zoom: fixed ? zoomedAt(zoom, all, times, fixed) : zoomedTo(zoom, all, times, tile) });
  }

  capture() {
    const snapshot = this.snapshot && !this.#figure.isStale && this.#takeSnapshot(this.snapshot.lang);
    if (!snapshot) return undefined;
    const marks = snapshot.along === undefined ? undefined : this.board.frame?.marks;
    return { snapshot, marks, visible: visibleArea(this.zoom, wholeArea(snapshot, marks)) };
  }

  /** Draws everything, and says whether another frame must follow. */
  draw({ printing }: { printing: boolean }): boolean {
    this.#adoptStyles();
    this.#isPainted ||= printing;
    this.#grace.isOver ||= printing;
    const style = this.#readHostStyle(printing);
    this.#tabs.update(this.#takeSnapshot(style.lang), performance.now());
    const snapshot = this.#takeSnapshot(style.lang);
    this.snapshot = snapshot;
    const panel = this.#tabs.draw(snapshot);
    const { marks } = panel;
    this.#panelTool = panel.tool;
    const whole = snapshot && wholeArea(snapshot, marks);
    this.#isLarge = Boolean(whole && (Math.max(whole.rows, whole.cols) > ZOOMABLE || this.zoom.factor > 1));
    this.#render(style, panel);
    const said = JSON.stringify(this.#ofFrame());
    if (!snapshot) {
      this.board.release();
      this.#grace.reset();
      return false;
    }

    const area = this.board.canvas.parentElement as HTMLElement;
    const isFirst = !this.#canvasTheme;
    style.canvasTheme ??= this.#readCanvasTheme(area, style.dark);
    if (!style.stage) {
      style.stage = stageAround(this.#host, this.#room !== undefined);
      if (style.stage.room !== this.#room) this.#size = undefined;
      this.#room = style.stage.room;
      if (!this.#size) this.#render(style, panel);
    }
    this.#resizes.observe(area);
    if (!this.#size || printing) this.#size = { width: area.clientWidth, height: area.clientHeight };
    // The first layout has used up this frame's slice, and the first picture should not wait for the next.
    if (isFirst) {
      hurry(FIRST_PICTURE);
      this.#afterFirstPaint();
    }
    this.#ends = this.#figure.group?.endsFor(this.#figure) ?? authorsEnds(snapshot.look);
    const animates = !printing && !prefersReducedMotion();
    const moving = this.board.draw(snapshot, {
      theme: style.canvasTheme,
      size: this.#size,
      marks,
      animates,
      magnification: style.stage.magnification,
      ends: this.#ends,
      isStale: this.#isStale,
      isOverdue: this.#grace.isOver,
    });
    if (this.board.isCurrent && this.#figure.showsResult) this.#grace.reset();
    else this.#grace.start();

    // The picture's words and the exact headline depend on what the board has just drawn.
    const along = this.board.along(snapshot.scene, snapshot.look.step);
    const hasAppeared = (along === undefined) !== (snapshot.along === undefined);
    if (hasAppeared) this.snapshot = { ...snapshot, along };
    if (said !== JSON.stringify(this.#ofFrame()) || (hasAppeared && !snapshot.defersExact)) this.#render(style, panel);
    this.#tabs.rendered(this.#root.querySelector(".page"));
    area.classList.toggle("waiting", !this.board.isCurrent);
    return moving || Boolean(panel.moving);
  }

  /** Whether the board on show is of other inputs than the reader's, so that none of its numbers may be seen. */
  get #isStale(): boolean {
    const isExpected = this.#figure.result.status === "computing" && !this.#grace.isOver;
    return Boolean(this.snapshot) && !this.#figure.showsResult && !isExpected;
  }

  /** A timer that is set in a frame runs when that frame has been painted. */
  #afterFirstPaint(): void {
    const painted = () => {
      this.#isPainted = true;
      this.#figure.invalidate();
    };
    requestAnimationFrame(() => setTimeout(painted));
  }

  #takeSnapshot(lang: Lang): Snapshot | undefined {
    const figure = this.#figure;
    const { solution, look, state } = figure;
    if (!solution || !look) return undefined;
    const { scene, answer } = solution;
    const words = sceneWords(scene, lang, look);
    const along = this.board.along(scene, look.step);
    const { playing } = state;
    return {
      figure,
      solution,
      scene,
      problem: problemOf(scene),
      look,
      playing,
      defersExact: figure.isSliding || !this.#isPainted,
      answer,
      along,
      lang,
      words,
      place: words.place,
    };
  }

  #readHostStyle(printing: boolean): HostStyle {
    const { wasm, keys } = this.#figure;
    const isFinal = wasm === "running";
    if (this.#hostStyle?.isFinal === isFinal) return this.#hostStyle;
    const asked = isFinal ? readTheme(flat(keys)) : keys.theme;
    const dark = !printing && (asked === "dark" || (asked !== "light" && isDarkAround(this.#host)));
    this.#hostStyle = { dark, lang: langAround(this.#host), isFinal };
    return this.#hostStyle;
  }

  /** The same object for as long as no colour changes, since the board starts afresh with a new one. */
  #readCanvasTheme(area: HTMLElement, dark: boolean): CanvasTheme {
    const theme = canvasThemeOf(area, dark);
    if (!this.#canvasTheme || JSON.stringify(theme) !== JSON.stringify(this.#canvasTheme)) this.#canvasTheme = theme;
    return this.#canvasTheme;
  }

  #render({ lang, dark }: HostStyle, panel: PanelContent): void {
    const figure = this.#figure;
    if (figure.wasm === "forbidden" || figure.wasm === "too old") {
      const reason = figureWords[lang][figure.wasm === "too old" ? "oldBrowser" : "noWasm"];
      render(html`<slot></slot><p class="reason" part="error" lang=${lang}>${reason}</p>`, this.#root);
      return;
    }
    const content: CardContent = {
      target: this,
      keyboard: this.#keyboard,
      lang,
      dark,
      room: this.#room,
      panel,
      panelHeight: (name) => this.#tabs.heightOf(name),
      hovered: this.#pointer.hovered,
      ...this.#ofFrame(),
      hasFocus: Boolean(this.#root.activeElement),
      isStale: this.#isStale,
      inputs: this.#inputs,
      editKey: this.editKey,
    };
    render(cardTemplate(figure, content), this.#root);
  }

  /** What the card says of the frame that is on the screen. */
  #ofFrame(): Pick<CardContent, "note" | "title" | "description" | "reading" | "showsChart"> {
    const [{ frame, lacksExact }, look] = [this.board, this.snapshot?.look];
    const spot = this.#pointer.hovered ?? look?.cell;
    const drawing = isTable(frame) && {
      ...frame,
      scale: look?.scale,
      hasEnds: Boolean(this.#ends),
      block: frame.tint.heat.block,
      lacksExact,
    };
    return {
      note: drawing ? pictureNotes(drawing)[0] : frame?.note,
      title: frame?.title,
      description: frame?.description,
      reading: spot && frame?.read?.(spot),
      showsChart: this.#showsChart,
    };
  }
}
