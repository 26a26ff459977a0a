import { html } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { isSceneKey, type Keys, setAttributes, toHash } from "../engine/keys.js";
import type { Tool } from "../figure/snapshot.js";
import { prefersReducedMotion } from "../ui/host-page.js";
import { type Animation, gif } from "./gif.js";
import { type Changes, LivePreview, type Purpose } from "./live-preview.js";
import type { Route } from "./platforms.js";
import { png } from "./png.js";
import { rowStyle } from "./row.js";
import type { CopiedFigure, SharedFigure } from "./shared-figure.js";
import { shareWords } from "./words.js";

interface Listener {
  /** The writer has changed the figure in the preview. */
  figureChanged(changes: Changes): void;
  linkChanged(): void;
  /** The preview starts again from the shared figure. */
  replaced(): void;
}

interface Showing {
  route: Route;
  purpose: Purpose;
  /** Undefined while the range that is typed is not valid. */
  animation: Animation | undefined;
  tool: Tool | undefined;
}

/** A panel's moving dots are left out, since they are not worth drawing the dialog again. */
const textOf = (keys: Changes["keys"], { visible, marks }: Pick<Changes, "visible" | "marks">) =>
  JSON.stringify([Object.entries(keys), visible, { ...marks, dots: undefined }]);

const NO_ROW: { nodes: HTMLElement[]; style: Keys } = { nodes: [], style: {} };

/** Shows what readers will get: the element, which a frame and a pen also hold, or the picture. */
export class Preview {
  /** The keys of the link for the prose, once the writer has set it up. */
  link: Keys | undefined;
  #live: LivePreview | undefined;
  #picture: { inputs: string; node: HTMLElement; stop: AbortController } | undefined;
  /** The figures before it in its row. */
  #row = NO_ROW;
  /** The changes that the listener last heard of. */
  #reported = "";

  constructor(readonly listener: Listener) {}

  draw() {
    const live = this.#live;
    if (!live) return this.#picture?.node;
    const { nodes, style } = this.#row;
    return html`<div style=${styleMap(style)}>${nodes}${live.node}</div>`;
  }

  focusBoard(): void {
    const live = this.#live;
    live?.node.scrollIntoView({ block: "nearest" });
    live?.handle.figure.readiness.promise.then(
      () => live.node.shadowRoot?.querySelector<HTMLElement>("[part=board]")?.focus(),
      () => {},
    );
  }

  /** Makes a new node, unless the one on show can serve. Cells are marked in the element, whatever the route. */
  update(shared: SharedFigure, { route, purpose, animation, tool }: Showing): void {
    if (route === "picture" && purpose !== "marking") {
      this.#showPicture(shared, animation);
      return;
    }
    const shown = route === "iframe" ? withSystemTheme(shared) : shared;
    const live =
      this.#live?.purpose === purpose && this.#live.canShow(shown) ? this.#live : this.#newLive(shown, purpose);
    live.update(shown);
    live.handle.setTool(tool);
    this.#showRow(purpose === "marking" ? [] : (shown.beside ?? []), shown.keys);
  }

  #showRow(figures: CopiedFigure[], own: Keys): void {
    for (const node of this.#row.nodes.slice(figures.length)) node.removeAttribute("group");
    const nodes = figures.map(({ keys }, at) => {
      const node = this.#row.nodes[at] ?? document.createElement("heat-walk");
      setAttributes(node, keys);
      return node;
    });
    this.#row = nodes.length > 0 ? { nodes, style: rowStyle(own) } : NO_ROW;
  }

  release(): void {
    this.#picture?.stop.abort();
    // At once, or the next preview would join its group and take its step.
    this.#live?.node.removeAttribute("group");
    this.#showRow([], {});
    this.#picture = this.#live = undefined;
    this.#reported = "";
    this.listener.replaced();
  }

  #showPicture(shared: SharedFigure, animation: Animation | undefined): void {
    const inputs = `${toHash(shared.keys)} ${JSON.stringify(animation)}`;
    if (this.#picture?.inputs !== inputs) {
      this.release();
      const stop = new AbortController();
      this.#picture = { inputs, node: picture(shared, animation, stop.signal), stop };
    }
    this.#picture.node.querySelector("img")?.setAttribute("alt", shared.title);
  }

  #newLive(shared: SharedFigure, purpose: Purpose): LivePreview {
    this.release();
    const live = new LivePreview(purpose, shared, purpose === "link" ? this.link : undefined);
    // Later, since the element may be drawing inside the dialog's own render.
    live.handle.onDraw = () => queueMicrotask(() => live === this.#live && this.#report(live));
    this.#live = live;
    return live;
  }

  #report(live: LivePreview): void {
    if (live.purpose === "link") {
      const { link } = live;
      if (!link || toHash(link) === toHash(this.link ?? {})) return;
      this.link = link;
      this.listener.linkChanged();
      return;
    }
    const { changes } = live;
    if (!changes) return;
    const text = textOf(changes.keys, changes);
    if (text === this.#reported) return;
    this.#reported = text;
    // Its step or its cell may not be in the new scene.
    if (Object.keys(changes.keys).some(isSceneKey)) this.link = undefined;
    this.listener.figureChanged(changes);
  }
}

/** A frame with no theme follows the reader's system, where an element would follow this page. */
function withSystemTheme(shared: SharedFigure): SharedFigure {
  const theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  return { ...shared, keys: { theme, ...shared.keys } };
}

/** Says that it is at work, then shows the PNG, and the GIF once that is made. */
function picture(shared: SharedFigure, animation: Animation | undefined, signal: AbortSignal): HTMLElement {
  const words = shareWords[shared.lang].picture;
  const image = Object.assign(new Image(), { hidden: true });
  const status = Object.assign(document.createElement("p"), { className: "note", textContent: words.making });
  const show = async (blob: Blob) => {
    signal.throwIfAborted();
    const address = URL.createObjectURL(blob);
    image.src = address;
    signal.addEventListener("abort", () => URL.revokeObjectURL(address));
    await image.decode();
    image.hidden = false;
  };
  const make = async () => {
    const control = { signal, progress() {} };
    await show(await png(shared, control));
    if (animation && !prefersReducedMotion()) await show(await gif(shared, animation, control));
    status.remove();
  };
  make().catch((error) => {
    if (signal.aborted) return;
    status.textContent = words.failed;
    console.error(error);
  });
  const node = Object.assign(document.createElement("div"), { className: "picture" });
  node.append(image, status);
  return node;
}
