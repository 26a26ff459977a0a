// What the core makes of keys that may be wrong.
import { HeatwalkError } from "../engine/error.js";
import { SCENE_KEYS } from "../engine/key-table.js";
import { collect, defined, flat, isSceneKey, type Keys, sceneOf, without } from "../engine/keys.js";
import { call } from "../engine/wasm.js";
import { withRun } from "../engine/with-run.js";
import { type SceneInfo, validate } from "../generated/core.js";

/** Changes to some keys. Undefined leaves a key out. */
export type Changes = Record<string, string | undefined>;

const SCRIPT_KEYS = ["model", "measure"];

export const sameScene = (a: Keys, b: Keys) => SCENE_KEYS.every((name) => a[name] === b[name]);

const withoutView = (scene: Keys) => without(scene, ["view", "axes", "slice"]);

export const sameInAnyView = (a: Keys, b: Keys) => sameScene(withoutView(a), withoutView(b));

export function errorIn(keys: Keys): HeatwalkError | undefined {
  try {
    call(() => validate(flat(keys)));
    return undefined;
  } catch (error) {
    if (error instanceof HeatwalkError) return error;
    throw error;
  }
}

/** A draft's errors, and the scene that it gives, if any, when each wrong key keeps its value in `lastGood`. */
export function checkDraft(
  draft: Keys,
  lastGood: Keys,
  check: typeof errorIn,
): { errors: HeatwalkError[]; scene?: Keys } {
  const errors: HeatwalkError[] = [];
  for (let scene = draft; ; ) {
    const error = check(scene);
    if (!error) return { errors, scene };
    const { key } = error;
    if (!errors.some((other) => other.key === key)) errors.push(error);
    // A measure means nothing beside another script, so the two go back together.
    const names = SCRIPT_KEYS.includes(key) ? SCRIPT_KEYS : [key];
    if (!isSceneKey(key) || names.every((name) => scene[name] === lastGood[name])) return { errors };
    scene = { ...without(scene, names), ...collect(names, (name) => lastGood[name]) };
  }
}

/** Leaves out the keys that name a model's variables, if its new text no longer has them. */
export function withoutLostVariables(draft: Keys): Keys {
  const isLost = (key: string) =>
    draft[key] !== undefined && errorIn(without(sceneOf(draft), key === "axes" ? [] : ["axes"]))?.key === key;
  return without(draft, ["axes", "slice"].filter(isLost));
}

/** Only a walk with no end can be filled in. The nearest view for any other is the backward one. */
export function withSuitableView(draft: Keys): Keys {
  return draft.view === "fill" && errorIn(sceneOf(draft))?.key === "view" ? { ...draft, view: "backward" } : draft;
}

/** What makes a model another problem than the one before it, which may need another picture. */
const kindOf = ({ model, endless }: SceneInfo) =>
  String([model?.variables, model?.simulation?.loopLine === undefined, model?.hasGains, model?.hasDone, endless]);

/** The view that a model opens in, unless it is of the same kind as the scene on show, or cannot be read. */
export function viewOfNewModel(draft: Keys, shown: SceneInfo | undefined): Changes | undefined {
  const keys = withoutView(sceneOf(draft));
  const scene = errorIn(keys) ? undefined : withRun(keys, (run) => run.info());
  if (!scene || (shown && kindOf(scene) === kindOf(shown))) return undefined;
  return { view: scene.endless && (scene.model?.hasGains || scene.model?.hasDone) ? "fill" : undefined };
}

/** A scene that has one key of the draft, whatever is wrong with the others. Undefined if that key is wrong too. */
export function sceneWithOnly(draft: Keys, key: string): SceneInfo | undefined {
  const keys = defined({
    problem: draft.problem,
    steps: key === "view" && draft.view === "fill" ? "inf" : "1",
    [key]: draft[key],
  });
  return errorIn(keys) ? undefined : withRun(keys, (run) => run.info());
}
