// Links in the prose that drive a figure: `<a href="#fig" data-heatwalk="step=3&cell=2,2">`.
import { PICTURE_KEYS } from "../engine/key-table.js";
import { fromHash, type Keys } from "../engine/keys.js";
import { prefersReducedMotion } from "../ui/host-page.js";
import { handleOf } from "./controller.js";
import { authoredAttributes, override } from "./overrides.js";

/** A figure in a group may have these from another figure, and not from an attribute of its own. */
const GROUP_KEYS = ["step", "cell", "scale"];

/** A figure as links change it. Each link starts from the author's attributes, whatever the reader did before it. */
class LinkedFigure {
  #held: Element | undefined;
  /** What the reader had before the preview that is on show. */
  #beforePreview: { readerKeys: Keys; attributes: [string, string | null][]; playing: boolean } | undefined;

  constructor(readonly element: HTMLElement) {}

  preview(keys: Keys): void {
    this.endPreview();
    const { figure } = handleOf(this.element);
    figure.update();
    const names = [...authoredAttributes(this.element).keys(), ...Object.keys(keys)];
    const attributes = names.map((name): [string, string | null] => [name, this.element.getAttribute(name)]);
    const readerKeys = figure.solution ? figure.readerKeys : figure.keys;
    this.#beforePreview = { readerKeys, attributes, playing: figure.state.playing };
    this.#show(keys);
  }

  endPreview(): void {
    const before = this.#beforePreview;
    if (!before) return;
    this.#beforePreview = undefined;
    for (const [name, value] of before.attributes) override(this.element, name, value);
    const { figure } = handleOf(this.element);
    figure.restore(before.readerKeys);
    figure.update();
    if (before.playing) figure.play();
    else figure.pause();
  }

  hold(link: Element, keys: Keys): void {
    this.#beforePreview = undefined;
    this.#show(keys);
    this.#held?.removeAttribute("aria-current");
    link.setAttribute("aria-current", "true");
    this.#held = link;
  }

  #show(keys: Keys): void {
    const { element } = this;
    const { figure } = handleOf(element);
    const attributes = new Map([...authoredAttributes(element), ...Object.entries(keys)]);
    for (const [name, value] of attributes) override(element, name, value);
    // An attribute that keeps its value must still overrule what the reader has chosen since.
    for (const name of PICTURE_KEYS) {
      const value = element.getAttribute(name) ?? undefined;
      if (value !== undefined || !figure.group || !GROUP_KEYS.includes(name)) figure.setKey(name, value);
    }
    if (!("autoplay" in keys)) figure.pause();
    figure.activate();
  }
}

const linked = new WeakMap<Element, LinkedFigure>();

/** The link that an event is on, with its figure. The id may also be that of something round the figure. */
function targetOf(event: Event) {
  const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement && "heatwalk" in node.dataset);
  if (!(link instanceof HTMLAnchorElement)) return undefined;
  const root = link.getRootNode() as Document | ShadowRoot;
  const id = new URLSearchParams(`id=${link.hash.slice(1).replace(/[+&]/g, encodeURIComponent)}`).get("id") ?? "";
  const named = root.getElementById(id);
  const element = named?.closest("heat-walk") ?? named?.querySelector("heat-walk");
  if (!element || !handleOf(element)) return undefined;
  const figure = linked.get(element) ?? new LinkedFigure(element);
  linked.set(element, figure);
  return { link, figure, keys: fromHash(link.dataset.heatwalk ?? "") };
}

/** One set of listeners serves all links of the page, and those that are added later. */
export function followProseLinks(): void {
  let previewed: ReturnType<typeof targetOf>;
  const preview = (target: typeof previewed) => {
    if (target?.link === previewed?.link) return;
    previewed?.figure.endPreview();
    previewed = target;
    target?.figure.preview(target.keys);
  };
  const enter = (event: Event) => preview(targetOf(event) ?? previewed);
  const leave = (event: FocusEvent | PointerEvent) => {
    const link = previewed?.link;
    if (link && event.composedPath().includes(link) && !link.contains(event.relatedTarget as Node)) preview(undefined);
  };
  // A finger that lands on a link may only be scrolling.
  document.addEventListener("pointerover", (event) => event.pointerType === "touch" || enter(event));
  document.addEventListener("focusin", enter);
  document.addEventListener("pointerout", leave);
  document.addEventListener("focusout", leave);
  // Before a site's router can take the press for a change of page.
  const press = (event: MouseEvent) => {
    const target = targetOf(event);
    if (!target || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    preview(target);
    target.figure.hold(target.link, target.keys);
    bringIntoView(target.figure.element);
  };
  document.addEventListener("click", press, true);
}

/** Scrolls as little as shows the board, and not at all if most of it is in view. */
function bringIntoView(element: HTMLElement): void {
  const board = element.shadowRoot?.querySelector(".board") ?? element;
  const { top, bottom, height } = board.getBoundingClientRect();
  if (Math.min(bottom, innerHeight) - Math.max(top, 0) > 0.7 * Math.min(height, innerHeight)) return;
  board.scrollIntoView({ block: "nearest", behavior: prefersReducedMotion() ? "auto" : "smooth" });
}
