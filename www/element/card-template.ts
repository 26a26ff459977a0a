// The parts of a figure, in their order. Until there is a scene to show, its empty parts hold their places.
import { html, nothing } from "lit";
import { wholeArea } from "../board/crop.js";
import type { Spot } from "../board/spot.js";
import { canZoomIn } from "../board/zoom.js";
import { CHOICES } from "../engine/key-table.js";
import type { Figure } from "../figure/figure.js";
import { headlineOf, headlineText } from "../figure/headline.js";
import { modelPartsOf } from "../figure/model-parts.js";
import { reading } from "../figure/reading.js";
import { type Result, solutionOf } from "../figure/result.js";
import type { Snapshot } from "../figure/snapshot.js";
import { isWide } from "../figure/track.js";
import { figureWords } from "../locale/figure.js";
import type { Lang } from "../locale/lang.js";
import type { PanelContent } from "../panels/panel.js";
import { PROBLEMS, problemNamed } from "../problems/problems.js";
import { iconButton } from "../ui/icons.js";
import { options, pictureMenu, player } from "./controls.js";
import { fault } from "./fault.js";
import { finalAnswer } from "./final-answer.js";
import type { InputTarget } from "./input-target.js";
import type { InputControls } from "./inputs.js";
import type { Keyboard } from "./keyboard.js";
import { longWork, progressText } from "./long-work.js";
import { notes } from "./notes.js";
import { sliceControls } from "./slice.js";
import { answer, balance, hasOutcomes, outcomes } from "./summary.js";
import { boardSize, chartSize } from "./variants.js";

/** What the template is drawn from, beside the figure. */
export interface CardContent {
  target: InputTarget;
  keyboard: Keyboard;
  lang: Lang;
  dark: boolean;
  /** The height that a slide leaves for it, in pixels. */
  room: number | undefined;
  panel: PanelContent;
  /** The height that is kept for the panel that a key names. */
  panelHeight(name: string | undefined): number;
  hovered: Spot | undefined;
  /** What the reader must know of the picture, when no cell is being read. */
  note: string | undefined;
  /** The words of a picture that has its own: see `Frame`. */
  title: string | undefined;
  description: string | undefined;
  reading: string | undefined;
  /** Whether the picture is other than the table. */
  showsChart: boolean;
  hasFocus: boolean;
  /** Whether the snapshot is of other inputs than the reader's. Its parts then only hold their places. */
  isStale: boolean;
  inputs: InputControls;
  editKey(name: string, value: string): void;
}

/** The layout must be known before the core has read the keys, so that nothing jumps. */
export function layoutOf({ keys, look }: Figure) {
  const word = (name: "toolbar" | "panel" | "labels" | "variant") => look?.[name] ?? keys[name]?.trim().toLowerCase();
  const variant = CHOICES.variant.find((name) => name === word("variant")) ?? "card";
  const toolbar = variant === "board" ? "none" : word("toolbar");
  const panel = word("panel") ?? "none";
  return { variant, toolbar, panel, roomy: toolbar === "full" || panel !== "none", counts: word("labels") === "paths" };
}

function readout({ target, lang, note, panel }: CardContent, value: string | undefined) {
  const { snapshot, zoom, zoomable } = target;
  const words = figureWords[lang];
  const { subject, arrows } = panel.marks ?? {};
  const hint = subject && arrows?.length ? words.arrowsHint : words.hint;
  const buttons = snapshot &&
    zoomable && [
      iconButton("out", words.zoom.out, () => target.zoomBy(0.5), zoom.factor > 1),
      iconButton("in", words.zoom.in, () => target.zoomBy(2), canZoomIn(zoom, wholeArea(snapshot))),
    ];
  return html`<div class="readout ${zoomable ? "zoomable" : ""}" part="readout">
    <p class=${value ? "value" : "hint"}>${value ?? note ?? (snapshot ? hint : "")}</p>${buttons || nothing}${snapshot?.look.toolbar === "full" ? pictureMenu(snapshot) : nothing}
  </div>`;
}

/** The cell under the pointer, or else the selected one. A quiz must not be given away by hovering. */
function valueOnShow(snapshot: Snapshot | undefined, { hovered, panel, ...content }: CardContent): string | undefined {
  const spoils = panel.marks?.hidesFuture && snapshot && (hovered?.step ?? 0) > snapshot.look.step;
  const spot = (spoils ? undefined : hovered) ?? snapshot?.look.cell;
  if (!snapshot || !spot) return undefined;
  return content.showsChart ? (spoils ? undefined : content.reading) : reading(snapshot, spot);
}

/** What stands in the answer's place until the inputs have a picture. */
function noAnswer(result: Result, lang: Lang) {
  if (result.status === "refused")
    return html`<strong class="number">–</strong><span class="caption">${figureWords[lang].noAnswer}</span>`;
  const solution = solutionOf(result);
  const progress = solution ? progressText(solution, lang) : "";
  return html`<strong class="number">…</strong><span class="caption">${progress}</span>`;
}

export function cardTemplate(figure: Figure, content: CardContent) {
  const { keys, result, wasm, state } = figure;
  // A page that has inputs of its own gives the reason beside them.
  const error = result === figure.resultOfKeys && result.status === "refused" ? result.error : undefined;
  const solution = solutionOf(result);
  const isPreparing = Boolean(solution) && solution !== figure.solution;
  const isExplained = isPreparing || (result.status === "refused" && !error);
  const { target, keyboard, lang, dark, room, note, isStale, editKey } = content;
  const { snapshot, board } = target;
  const words = figureWords[lang];
  const { variant, toolbar, panel, roomy, counts } = layoutOf(figure);
  const isCard = variant === "card";
  const current = isStale ? undefined : snapshot;
  const headline = current && headlineOf(current);
  const heading = keys.heading?.trim();
  const title = heading || content.title || (snapshot?.words.title(snapshot.look.step) ?? "");
  const label = isStale && !heading ? "" : title;
  const value = valueOnShow(current, content);
  const said =
    snapshot && headline && snapshot.solution === solution
      ? `${snapshot.words.caption(snapshot.look.step)}: ${headlineText(snapshot.scene, headline)}.${content.description ? ` ${content.description}` : ""}`
      : "";
  const waiting = isStale || isExplained ? noAnswer(result, lang) : nothing;
  const charts = PROBLEMS[problemNamed(keys.problem)].chartsOutcomes && (!snapshot || hasOutcomes(snapshot.scene));
  // Until the keys have been read, the picture's name is a fair guess at its shape.
  const wide = snapshot ? isWide(snapshot.scene, snapshot.look) : /bars|curve|tree/i.test(keys.picture ?? "");
  const classes = [
    dark && "dark",
    roomy && "roomy",
    toolbar === "full" && "tabbed",
    !isCard && "small",
    wide && "wide",
    /fill/i.test(keys.view ?? "") && "fills",
    snapshot &&
      (keys.caption || snapshot.scene.model?.simulation) &&
      (snapshot.scene.fills || snapshot.look.step === snapshot.scene.steps) &&
      "captioned",
    variant === "board" && "board-alone",
  ];
  const styles = [
    !isCard && (wide || content.showsChart ? chartSize(wide) : boardSize(variant, snapshot?.scene, keys)),
    room && `--room:${room}px`,
  ];

  const main = html`<div class="main">
    ${isCard || heading ? html`<p class="title ${heading ? "given" : ""}" part="title">${title}</p>` : nothing}
    <div class="board" part="board" role="application" tabindex=${snapshot ? 0 : nothing} aria-roledescription=${content.showsChart ? words.options.picture.name : words.heatmap}
      aria-label="${label} ${said}" aria-description=${words.keys} aria-hidden=${!snapshot && !isPreparing}
      @blur=${() => Object.assign(keyboard, { inCells: false })}>${board.canvas}${longWork(solution, lang)}${
        !isCard && value ? html`<p class="chip" part="readout">${value}</p>` : nothing
      }</div>
    ${notes(snapshot)}
    ${isCard ? readout(content, value) : variant === "compact" && note ? html`<p class="note">${note}</p>` : nothing}
    ${snapshot?.scene.model && toolbar !== "none" && !content.showsChart ? sliceControls(snapshot, figure.isStale ? keys.slice : undefined, (slice) => editKey("slice", slice)) : nothing}
    ${toolbar === "none" ? nothing : html`<div class="player" part="player">${snapshot ? player(snapshot) : nothing}</div>`}
    ${content.inputs.draw(figure, snapshot, editKey)}
    ${isCard && snapshot ? modelPartsOf(snapshot)?.facts(snapshot) : nothing}
  </div>`;
  const side = html`<div class="side">
    ${isCard ? html`<div class="final" part="final">${current ? finalAnswer(current) : nothing}</div>` : nothing}
    ${variant === "board" ? nothing : html`<div class="answer" part="answer">${current ? answer(current, headline) : waiting}</div>`}
    ${isCard ? html`<div class="balance ${counts ? "counts" : ""}" part="balance">${current ? balance(current, headline) : nothing}</div>` : nothing}
    ${roomy ? html`<div class="drawer" part="panel" tabindex=${toolbar === "full" ? nothing : 0} .style=${toolbar === "full" ? "" : `--kept:${content.panelHeight(panel)}px`}>${content.panel.body}</div>` : nothing}
    ${isCard && charts ? html`<div class="outcomes" part="ledger">${current ? outcomes(current) : nothing}</div>` : nothing}
    ${toolbar === "full" ? html`<div class="options" part="options">${snapshot ? options(snapshot, (view) => editKey("view", view)) : nothing}</div>` : nothing}
  </div>`;
  const cover = html`<div class="cover">${error ? fault(error, keys, lang) : nothing}<slot></slot></div>`;
  return html`<div class="frame ${classes.filter(Boolean).join(" ")}" lang=${lang} .style=${styles.filter(Boolean).join(";")}>
    <div class="card ${isStale ? "stale" : ""} ${error && !snapshot ? "faulty" : ""}" part="card" aria-busy=${isPreparing} @keydown=${keyboard} @keypress=${keyboard} @keyup=${keyboard}>
      ${main}${side}${snapshot || (wasm === "running" && !error) ? nothing : cover}
      <p class="spoken" role="status">${content.hasFocus && !state.playing ? `${value ?? ""} ${said}` : ""}</p>
    </div>
  </div>`;
}
