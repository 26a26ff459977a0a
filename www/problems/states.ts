// What a model's states are called.
import type { Bilingual, Cell, ModelInfo, SceneInfo, StatePart } from "../generated/core.js";
import type { Lang } from "../locale/lang.js";

const known = new WeakMap<ModelInfo, Map<string, Bilingual>>();

const keyOf = (what: string | Cell) => (typeof what === "string" ? what : `${what.row} ${what.col}`);

/** What the model's `label` calls a state, or the only state in a cell. */
export function labelOf({ model }: SceneInfo, lang: Lang, what: string | Cell): string | undefined {
  if (!model) return undefined;
  if (!known.has(model)) {
    const entries = model.labels.flatMap(({ state, cell = state, text }) =>
      [state, cell].map((own) => [keyOf(own), text] as const),
    );
    known.set(model, new Map(entries));
  }
  return known.get(model)?.get(keyOf(what))?.[lang];
}

/** The values in a state's name. A comma within one is in quotes, or has a space after it. */
export const partsOf = (state: string): string[] => state.match(/(?:(['"])(?:\\.|(?!\1).)*\1|, |[^,])+/g) ?? [];

/** A simulation's `start`, `loop`, `end` and `→ 1`, which are no variable's value. */
export const isMark = (part: StatePart) => /^((start|loop|end)$|→)/.test(`${part}`);

/** What the figure calls a word of its model: a variable, a decision's item, or a simulation's mark. */
export type Named = (word: string) => string;

/** A state as the core names it, `-1,2`, as it is shown: `−1, 2`. */
export function stateValues(state: string, named: Named): string {
  const parts = partsOf(state);
  return parts.every(isMark) ? named(parts[0] ?? "") : parts.map((part) => part.replace(/^-/, "−")).join(", ");
}

/** Its label, or else its variables: `total=3`, or `(a=1, b=2)`. */
export function stateName(scene: SceneInfo, lang: Lang, state: string, named: Named): string {
  const parts = partsOf(state);
  const variable = (at: number) => named(scene.model?.variables[at] ?? "");
  const all = parts.map((value, at) => `${variable(at)}=${stateValues(value, named)}`).join(", ");
  return labelOf(scene, lang, state) || (parts.every(isMark) ? stateValues(state, named) : parts[1] ? `(${all})` : all);
}
