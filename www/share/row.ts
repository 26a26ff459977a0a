// Figures that stand side by side: those that the writer copied before, and then the one that is being shared.
import { collect, type Keys, sceneOf, without } from "../engine/keys.js";
import { digest } from "./digest.js";
import type { CopiedFigure, SharedFigure } from "./shared-figure.js";
import { MODELS_SCRIPT, scriptFor } from "./site.js";

/** The keys that all take from the last figure, so that they look alike. */
const ALIKE = ["variant", "toolbar", "theme", "lang", "group"];
/** The keys that a group shares. Only the last figure has them, since the first would overrule it. */
const OF_GROUP = ["step", "cell", "scale", "autoplay", "repeat"];

const walkOf = (keys: Keys) => digest(without(sceneOf(keys), ["steps"]));

/** Different scenes make a group, so that they move together. One scene at several steps must keep those steps. */
export function inRow(shared: SharedFigure, earlier: CopiedFigure[]): SharedFigure {
  const walks = [...earlier, shared].map(({ keys }) => walkOf(keys));
  const group = shared.keys.group ?? (new Set(walks).size > 1 ? `row-${digest({ walks: walks.join() })}` : undefined);
  const keys = group ? { ...shared.keys, group } : shared.keys;
  const beside = earlier.map((figure) => ({
    ...figure,
    keys: { ...without(figure.keys, group ? [...ALIKE, ...OF_GROUP] : ALIKE), ...collect(ALIKE, (name) => keys[name]) },
  }));
  return { ...shared, keys, beside };
}

/** All the figures of its snippet, from left to right. */
export function figuresOf(shared: SharedFigure): CopiedFigure[] {
  const { keys, scene, id, title, still, beside = [] } = shared;
  const needsModels = scriptFor({ scene, keys }) === MODELS_SCRIPT;
  return [...beside, { keys: id ? { id, ...keys } : keys, title, still, needsModels }];
}

/** Equal columns, which wrap where one would be too narrow. A small figure fits twice on a phone. */
export function rowStyle({ variant, panel, toolbar }: Keys) {
  const narrowest = variant && !panel && toolbar !== "full" ? 150 : 300;
  return {
    display: "grid",
    gridTemplateColumns: `repeat(auto-fit, minmax(${narrowest}px, 1fr))`,
    columnGap: "8px",
    alignItems: "start",
  };
}
