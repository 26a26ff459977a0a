// The preview as a working element, which tells what the writer has changed in it.
import { handleOf } from "../element/controller.js";
import { DEFAULTS } from "../engine/key-table.js";
import { ALL_KEYS, collect, defined, type Keys, sceneOf, setAttributes, without } from "../engine/keys.js";
import type { Figure } from "../figure/figure.js";
import type { SharedFigure } from "./shared-figure.js";
import { STORY_KEYS } from "./story.js";

/** What the element is there for: to set the figure up, to mark its cells, or to set up a link for the prose. */
export type Purpose = "figure" | "marking" | "link";

/** The keys that a purpose does without. Those of marking would take the presses, or move the board under them. */
const LEFT_OUT: Record<Purpose, string[]> = {
  figure: [],
  marking: ["panel", "toolbar", "autoplay", "repeat", "inputs"],
  link: ["autoplay"],
};

/** The keys that none of a figure's own controls changes. */
const FIXED_KEYS = [
  "heading",
  "caption",
  "glossary",
  "sweep",
  "marks",
  "variant",
  "inputs",
  "group",
  "toolbar",
  "theme",
  "lang",
  "autoplay",
  "repeat",
];
const CONTROLLED_KEYS = ALL_KEYS.filter((name) => !FIXED_KEYS.includes(name));

/** What the element shows, where it differs from the shared figure. A key that is back at its default is undefined. */
export interface Changes extends Pick<SharedFigure, "scene" | "visible" | "marks"> {
  keys: Record<string, string | undefined>;
}

const keysOnShow = (figure: Figure): Keys => ({ ...sceneOf(figure.keys), ...figure.readerKeys });

export class LivePreview {
  readonly node = document.createElement("heat-walk");
  readonly handle = handleOf(this.node);
  #shared: SharedFigure;
  /** Until it is used, the panel's marks are the playground's, whose quiz or table no key carries. */
  #isUsed = false;

  /** It opens with the keys of `link` on top of the figure's. */
  constructor(
    readonly purpose: Purpose,
    shared: SharedFigure,
    link: Keys = {},
  ) {
    this.#shared = shared;
    setAttributes(this.node, without({ ...shared.keys, ...link }, LEFT_OUT[purpose]));
  }

  /** Whether `update` can bring it to this figure: all that is new was either typed, or changed in the element itself. */
  canShow({ keys }: SharedFigure): boolean {
    const shown = keysOnShow(this.handle.figure);
    const isKnown = (name: string) =>
      keys[name] === this.#shared.keys[name] || (CONTROLLED_KEYS.includes(name) && keys[name] === shown[name]);
    return ALL_KEYS.every((name) => isKnown(name) || (STORY_KEYS as readonly string[]).includes(name));
  }

  /** Takes the writer's keys as they are typed, and so keeps its focus. */
  update(shared: SharedFigure): void {
    for (const name of STORY_KEYS) {
      const value = shared.keys[name];
      if (value === this.#shared.keys[name] || LEFT_OUT[this.purpose].includes(name)) continue;
      if (value === undefined) this.node.removeAttribute(name);
      else this.node.setAttribute(name, value);
    }
    this.#shared = shared;
  }

  /** Undefined while there is nothing to tell, or the element has not caught up with its keys. */
  get changes(): Changes | undefined {
    const { figure } = this.handle;
    const captured = figure.isCurrent && this.handle.capture();
    if (!captured) return undefined;
    const { scene, look, playing } = captured.snapshot;
    const now = keysOnShow(figure);
    // A step that is only passed through is not one to open on, and the keyboard selects a cell in order to mark it.
    const ignored = [...LEFT_OUT[this.purpose], playing && "step", this.purpose === "marking" && "cell"];
    const names = this.#differing(now, look).filter((name) => !ignored.includes(name));
    const keys = Object.fromEntries(names.map((name) => [name, now[name]]));
    this.#isUsed ||= names.length > 0;
    if (!this.#isUsed || (playing && names.length === 0)) return undefined;
    return { keys, scene, visible: captured.visible, marks: playing ? undefined : captured.marks };
  }

  /** The keys that take the shared figure to what the element shows. Always has the step. */
  get link(): Keys | undefined {
    const { figure } = this.handle;
    if (!figure.isCurrent || !figure.look) return undefined;
    const now = keysOnShow(figure);
    const defaults: Keys = DEFAULTS[this.#shared.scene.problem];
    const changed = collect(this.#differing(now, figure.look), (name) => now[name] ?? defaults[name] ?? "");
    return defined({ step: now.step ?? "0", cell: now.cell, ...changed });
  }

  /** A scale is compared by its value, since the writer may have typed `1/4` for `0.25`. */
  #differing(now: Keys, { scale, top }: SharedFigure["look"]): string[] {
    const { keys, look } = this.#shared;
    const isSameScale = scale === look.scale && (scale !== "fixed" || top === look.top);
    return CONTROLLED_KEYS.filter((name) => (name === "scale" ? !isSameScale : now[name] !== keys[name]));
  }
}
