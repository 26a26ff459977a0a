// What figures learn from the host page. All of them share these observers.
import { channels, isLight } from "../board/canvas-theme.js";
import { type Lang, langOf } from "../locale/lang.js";

export interface HostListener {
  /** It came near the viewport, or left it. */
  visibilityChanged(visible: boolean): void;
  /** Its theme, language, fonts or pixel ratio may have changed. */
  restyle(): void;
  print(printing: boolean): void;
}

/** In less height than this, a figure could not be read, so it runs over instead. */
const LEAST_ROOM = 300;

const listeners = new Map<Element, HostListener>();
let intersections: IntersectionObserver | undefined;

/** The element and what it lies in, through slots and shadow roots. */
function* ancestors(element: Element): Generator<Element> {
  for (let at: Element | undefined = element; at; ) {
    yield at;
    at = at.assignedSlot ?? at.parentElement ?? (at.getRootNode() as ShadowRoot).host;
  }
}

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function langAround(element: Element): Lang {
  return langOf([...ancestors(element)].find((at) => at.hasAttribute("lang"))?.getAttribute("lang"));
}

/** By the nearest background behind it or, where there is none, by the colour of the page's text. */
export function isDarkAround(element: Element): boolean {
  for (const at of ancestors(element)) {
    const colour = getComputedStyle(at).backgroundColor;
    const background = colour === "rgba(0, 0, 0, 0)" ? undefined : channels(colour);
    if (background && (background[3] ?? 0) > 127) return !isLight(background);
  }
  return isLight(channels(getComputedStyle(document.body ?? element).color || "#000"));
}

/** What a slide show, or any page that scales its content, does to a figure. */
export interface Stage {
  magnification: number;
  /** The height that the rest of its slide leaves, in its own pixels. Undefined where the page can grow. */
  room: number | undefined;
}

/**
 * A slide is an absolutely placed box in a transformed one of fixed height, as in reveal.js. One that is as high as its
 * stage does not show how much room is left, unless the figure has grown into that room and so `hasRoom` already.
 */
export function stageAround(element: HTMLElement, hasRoom: boolean): Stage {
  const ratio = element.getBoundingClientRect().width / element.offsetWidth;
  // `offsetWidth` is rounded, so a ratio near 1 is 1.
  const magnification = Math.abs(ratio - 1) > 0.02 && Number.isFinite(ratio) && ratio > 0 ? ratio : 1;
  const around = [...ancestors(element)].slice(1) as HTMLElement[];
  const slide = around.find((at) => getComputedStyle(at).position === "absolute");
  const stage =
    slide && around.slice(around.indexOf(slide) + 1).findLast((at) => getComputedStyle(at).transform !== "none");
  const room = slide && stage ? stage.offsetHeight - slide.scrollHeight + element.offsetHeight : 0;
  const isHeldBySlide = slide && stage && (hasRoom || slide.offsetHeight !== stage.offsetHeight) && room >= LEAST_ROOM;
  return { magnification, room: isHeldBySlide ? room : undefined };
}

/** No page styles by a model's text or by the odds, which a slider rewrites in every frame. Reading the styles again forces a layout. */
export const mayAffectStyle = (attribute: string | null) => !["model", "params", "odds"].includes(attribute ?? "");

function restyleWithin(changed: EventTarget | null): void {
  const everywhere = !(changed instanceof Element) || document.head.contains(changed) || changed.matches("link, style");
  for (const [element, listener] of listeners) {
    if (everywhere || (changed as Element).contains(element) || element.getRootNode() !== document) listener.restyle();
  }
}

function observe(): IntersectionObserver {
  const restyleAll = () => restyleWithin(null);
  const changes = new MutationObserver((records) => {
    const styling = records.filter(({ attributeName }) => mayAffectStyle(attributeName));
    for (const target of new Set(styling.map((record) => record.target))) restyleWithin(target);
  });
  changes.observe(document.documentElement, { attributes: true, subtree: true });
  changes.observe(document.head, { attributes: true, childList: true, subtree: true });
  for (const type of ["load", "transitionend"])
    document.addEventListener(type, (event) => restyleWithin(event.target), true);
  document.fonts.addEventListener("loadingdone", restyleAll);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", restyleAll);
  const watchRatio = () => {
    restyleAll();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchRatio, { once: true });
  };
  watchRatio();
  for (const type of ["beforeprint", "afterprint"]) {
    addEventListener(type, () => {
      for (const listener of listeners.values()) listener.print(type === "beforeprint");
    });
  }
  const report = (entries: IntersectionObserverEntry[]) => {
    for (const { target, isIntersecting } of entries) listeners.get(target)?.visibilityChanged(isIntersecting);
  };
  return new IntersectionObserver(report, { rootMargin: "200px" });
}

export function watchHost(element: Element, listener: HostListener): void {
  intersections ??= observe();
  listeners.set(element, listener);
  intersections.observe(element);
}

export function unwatchHost(element: Element): void {
  listeners.delete(element);
  intersections?.unobserve(element);
}
