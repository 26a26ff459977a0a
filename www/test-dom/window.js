// The built site in jsdom, which has a DOM but no layout, style sheets or pixels.
import { existsSync, readFileSync } from "node:fs";
import { JSDOM, requestInterceptor, VirtualConsole } from "jsdom";

/** No server is there: each request is answered from dist/. */
export const SITE = "http://127.0.0.1:8000/some/where/";

export const fileOf = (name) => new URL(`../../dist/${name}`, import.meta.url);

/** The width and the height of every element. */
const SIDE = 600;

/** What a browser has and jsdom lacks, but Node has too. */
const FROM_NODE = { DecompressionStream, ReadableStream, Response, structuredClone, TextDecoder, TextEncoder };

/** A canvas's context that takes any call and draws nothing. */
function idlePen(canvas) {
  const pixels = (width, height) => ({ width, height, data: new Uint8ClampedArray(4 * width * height) });
  const known = {
    canvas,
    measureText: (text) => ({ width: 7 * text.length }),
    createImageData: pixels,
    getImageData: (_x, _y, width, height) => pixels(width, height),
  };
  const gradient = { addColorStop() {} };
  return new Proxy(known, { get: (_, name) => known[name] ?? (() => gradient) });
}

/** Frames come 60 times a second. `drawFrame()` brings one at once, and says whether the page had asked for it. */
function addFrames(window) {
  const waiting = new Map();
  let [last, timer] = [0, undefined];
  const frame = () => {
    window.clearTimeout(timer);
    timer = undefined;
    const [now, due] = [window.performance.now(), [...waiting]];
    for (const [id, draw] of due) if (waiting.delete(id)) draw(now);
    return due.length > 0;
  };
  window.requestAnimationFrame = (draw) => {
    timer ??= window.setTimeout(frame, 1000 / 60);
    waiting.set(++last, draw);
    return last;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.drawFrame = () => new Promise((later) => window.setTimeout(later)).then(frame);
}

/** `idle()` draws frames until the page asks neither for another, nor for a slice of work. */
function addIdling(window) {
  let slices = 0;
  window.setImmediate = (work) => {
    slices++;
    setImmediate(() => {
      slices--;
      // A page that has been closed has no document.
      if (window.document) work();
    });
  };
  window.idle = async () => {
    while ((await window.drawFrame()) || slices > 0);
  };
}

/** Stands in for the screen: everything is in view and of one size. */
function addScreen(window, reducesMotion) {
  const nothing = () => {};
  class Observer {
    observe() {}
    unobserve() {}
    disconnect() {}
  }
  Object.assign(window, {
    scrollTo: nothing,
    matchMedia: (query) =>
      Object.assign(new window.EventTarget(), { matches: reducesMotion && query.includes("motion: reduce") }),
    ResizeObserver: Observer,
    IntersectionObserver: class extends Observer {
      constructor(report) {
        super();
        this.observe = (target) => window.requestAnimationFrame(() => report([{ target, isIntersecting: true }]));
      }
    },
    Path2D: new Proxy(class {}, { construct: () => idlePen() }),
    ImageData: class {},
  });
  window.document.fonts = new window.EventTarget();
  window.HTMLCanvasElement.prototype.getContext = function () {
    return idlePen(this);
  };
  window.Element.prototype.scrollIntoView = nothing;
  for (const side of ["clientWidth", "clientHeight"])
    Object.defineProperty(window.Element.prototype, side, { value: SIDE });
  for (const root of [window.Document, window.ShadowRoot]) root.prototype.adoptedStyleSheets = [];
  Object.assign(window.CSSStyleSheet.prototype, { replace: nothing, replaceSync: nothing });
  Object.assign(window.HTMLDialogElement.prototype, {
    showModal() {
      this.open = true;
    },
    close() {
      this.open = false;
      this.dispatchEvent(new window.Event("close"));
    },
  });
}

/** The names of the files that the page saves go into `saved`. A picture among them is blank. */
function addDownloads(window) {
  window.saved = [];
  Object.assign(window.URL, { createObjectURL: () => "blob:", revokeObjectURL() {} });
  window.HTMLCanvasElement.prototype.toBlob = (done) => window.setTimeout(done, 0, new window.Blob());
  window.HTMLImageElement.prototype.decode = async () => {};
  const { click } = window.HTMLElement.prototype;
  window.HTMLAnchorElement.prototype.click = function () {
    if (this.download) window.saved.push(this.download);
    else click.call(this);
  };
}

/** Opens a page and waits for its scripts. Its storage starts as `stored`, and its uncaught errors join `faults`. */
export async function openWindow(html, url, { faults, stored, reducesMotion = false }) {
  const serve = ({ url }) => {
    const file = url.startsWith(SITE) && fileOf(url.slice(SITE.length));
    if (!file || !existsSync(file)) return new Response(null, { status: 404 });
    return new Response(url.endsWith(".css") ? "" : readFileSync(file));
  };
  const { window } = new JSDOM(html, {
    url,
    runScripts: "dangerously",
    resources: { interceptors: [requestInterceptor(serve)] },
    virtualConsole: new VirtualConsole().on("jsdomError", (error) => faults.push(error.cause?.stack ?? error.message)),
    beforeParse(window) {
      Object.assign(window, FROM_NODE);
      for (const [storage, items] of Object.entries(stored)) Object.assign(window[storage], items);
      addFrames(window);
      addIdling(window);
      addDownloads(window);
      addScreen(window, reducesMotion);
    },
  });
  await new Promise((loaded) => window.addEventListener("load", loaded));
  return window;
}
