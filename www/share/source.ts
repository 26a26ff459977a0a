// The figure that is shared, before the writer's settings: the playground's, with what was changed in the preview.
import { handleOf } from "../element/controller.js";
import { PICTURE_KEYS } from "../engine/key-table.js";
import { collect, defined, flat, isSceneKey, type Keys, sceneOf, without } from "../engine/keys.js";
import { LazyRun } from "../engine/lazy-run.js";
import { perform } from "../engine/slices.js";
import { call } from "../engine/wasm.js";
import type { Look, SceneInfo } from "../generated/core.js";
import type { Lang } from "../locale/lang.js";
import { sceneWords } from "../problems/scene-words.js";
import { isDarkAround } from "../ui/host-page.js";
import type { Changes } from "./live-preview.js";
import type { SharedFigure } from "./shared-figure.js";
import { shareWords } from "./words.js";

const titleOf = (scene: SceneInfo, { step }: Look, lang: Lang) =>
  shareWords[lang].defaultTitle(sceneWords(scene, lang).title(step));

export class Source {
  /** The run of a scene that the preview's inputs have made, which the playground does not have. */
  #run: LazyRun | undefined;
  #preparing: AbortController | undefined;
  #hasMoved = false;

  /** Undefined if the element shows no figure. */
  static of(element: HTMLElement, keys: Keys): Source | undefined {
    const shown = handleOf(element).capture();
    if (!shown) return undefined;
    const { snapshot, visible, marks } = shown;
    const { scene, look, lang } = snapshot;
    const title = titleOf(scene, look, lang);
    return new Source(element, { keys, scene, look, lang, dark: isDarkAround(element), title, visible, marks });
  }

  private constructor(
    readonly element: HTMLElement,
    public figure: SharedFigure,
  ) {}

  /** Reads picture keys against the figure's scene. It throws what the core refuses. */
  parse(keys: Keys): Look {
    const run = this.#run?.get() ?? handleOf(this.element).figure.solution?.run;
    if (!run) throw new Error("the shared figure has no scene");
    return call(() => run.look(flat(collect(PICTURE_KEYS, (name) => keys[name]))));
  }

  /** Calls `done` once `figure` has the changes, unless later ones have come first. */
  follow(changes: Changes, done: () => void): void {
    this.cancel();
    const keys = defined({ ...this.figure.keys, ...changes.keys });
    const take = () => {
      const { scene, visible, marks } = changes;
      const look = this.parse(without(keys, ["marks"]));
      const title = titleOf(scene, look, this.figure.lang);
      this.figure = { ...this.figure, keys, scene, look, title, visible, marks };
      this.#hasMoved ||= Object.keys(changes.keys).length > 0;
      done();
    };
    if (Object.keys(changes.keys).some(isSceneKey)) this.#prepare(keys, take);
    else take();
  }

  /** Forgets the changes that are still waiting for their scene. */
  cancel(): void {
    this.#preparing?.abort();
    this.#preparing = undefined;
  }

  /** Leaves the playground on the picture that was shared, so that the dialog opens on it again. */
  showInPlayground(): void {
    if (this.#hasMoved && !this.#run) handleOf(this.element).figure.restore(this.figure.keys);
  }

  free(): void {
    this.cancel();
    this.#run?.free();
  }

  /** A model has no cells to mark until a run has found its states. */
  async #prepare(keys: Keys, done: () => void): Promise<void> {
    const run = new LazyRun(flat(sceneOf(keys)));
    this.#preparing = new AbortController();
    const { signal } = this.#preparing;
    try {
      await perform(() => run.get().prepare(), signal);
      signal.throwIfAborted();
    } catch (error) {
      run.free();
      if (!signal.aborted) console.error(error);
      return;
    }
    this.#run?.free();
    this.#run = run;
    done();
  }
}
