import { latestCore } from "../engine/wasm.js";
import type { Cell, Look, SceneInfo } from "../generated/core.js";
import { figureWords } from "../locale/figure.js";
import type { Lang } from "../locale/lang.js";
import { questionWords } from "../locale/questions.js";
import { heldValues } from "./model.js";
import type { Shares } from "./problem.js";
import { problemOf } from "./problems.js";
import { labelOf, type Named, stateName, stateValues } from "./states.js";
import { isLimit, jumps, movesAt } from "./steps.js";

/** What a simulation's figure says in place of the usual words. */
export interface MeasureWords {
  title: string;
  /** The name of the answer so far, and of that of whole trials. */
  answer: string;
  whole: string;
  asked: (typeof questionWords)[Lang];
  /** What its states `loop` and `end` are called. */
  marks: [string, string][];
}

declare module "../engine/wasm.js" {
  interface Core {
    /** For a core that can read a simulation. */
    measureWords?(scene: SceneInfo, lang: Lang): MeasureWords | undefined;
  }
}

/** Whether a walk can stop before its last step, on a goal or where its model is done. */
export const canStop = ({ hasGoals, model }: SceneInfo) => hasGoals || Boolean(model?.hasDone);

/** Whether every walk counts as a success, so that only the picture has anything to tell. */
export function isSure(scene: SceneInfo): boolean {
  return scene.answerKind === "chance" && !scene.canLose && !canStop(scene) && !scene.model?.hasScore;
}

/** Whether the core's headline is what the start is worth with `step` moves left, rather than the walk's answer so far. */
export const leadsWithStart = ({ model, steps }: SceneInfo, step: number) =>
  step < steps && Boolean(model?.leadsWithStart);

/** The words of every figure, with the sentences that depend on this scene's problem and on what it asks. */
export function sceneWords(scene: SceneInfo, lang: Lang, authors?: Pick<Look, "caption" | "glossary">) {
  const { axes, words } = problemOf(scene);
  const [own, common] = [words[lang], figureWords[lang]];
  const measured = latestCore().measureWords?.(scene, lang);
  const asked = measured?.asked ?? questionWords[lang];
  const names = new Map([["start", asked.start], ...(measured?.marks ?? []), ...(authors?.glossary ?? [])]);
  const named: Named = (word) => names.get(word) ?? word;
  const { unit } = own;
  const { ask, view, model } = scene;
  const count = (step: number) => unit.count(movesAt(scene, step));
  const ordinal = (step: number) => unit.ordinal(movesAt(scene, step));
  const backward = view === "backward";
  const captions = own.captions(scene, named);
  const timeAxis = `${backward ? common.remainingAxis(unit.axis) : unit.axis} →`;

  function answer(): string {
    if (ask === "moves") return asked.moves(unit.axis);
    if (ask === "paths") return asked.paths[model?.hasScore ? "scoring" : canStop(scene) ? "arriving" : "all"];
    return measured?.answer ?? (isSure(scene) ? common.sure : own.success(scene));
  }

  function title(step: number): string {
    if (measured) return measured.title;
    if (scene.fills && step < scene.steps) return asked.fill.title;
    if (isLimit(scene, step)) return asked.limitTitles[ask][view];
    if (ask === "paths") return asked.pathTitles[view](count(step));
    return ask === "moves" && backward ? asked.movesTitle(count(step)) : own.title(scene, count(step), named);
  }

  function caption(step: number): string {
    const parameter = (braced: string, name: string) =>
      model?.parameters.find((own) => own.name === name)?.text ?? braced;
    if (authors?.caption && (scene.fills || step >= scene.steps))
      return authors.caption.replace(/\{(.+?)\}/g, parameter);
    if (measured && model?.hasTrials && step >= scene.steps) return measured.whole;
    if (isLimit(scene, step)) return asked.inTheEnd(answer());
    if (leadsWithStart(scene, step)) return asked.fromStart(answer(), count(step));
    // Such a backward layer has the states of a later time, so the answer is no value of the picture.
    if (backward && model?.readsTime && step < scene.steps) return asked.afterFirst(answer(), step, count(scene.steps));
    if (jumps(scene)) return asked.after(answer(), count(step), ordinal(step));
    return common.successAfter(answer(), step, count(scene.steps), ordinal(step));
  }

  function when(step: number): string {
    if (isLimit(scene, step)) return asked.limit[view];
    return backward ? common.remaining(count(step)) : ordinal(step);
  }

  const held = heldValues(scene, named).join(", ");
  const isSuccess = ask === "value" && !model;
  const meanings = isSuccess ? [common.backward, common.backwardBrief] : [asked.backward[scene.answerKind]];
  return {
    ...common,
    lang,
    /** The words that only the scenes of the graph engine have. */
    asked,
    title,
    /** What the answer at a step is. */
    caption,
    balance: (shares: Shares) => own.balance(scene, shares),
    label: (cell: Cell) => labelOf(scene, lang, cell),
    place: (cell: Cell) => labelOf(scene, lang, cell) || own.place(scene, axes.name(scene, cell), named),
    named,
    /** A model's state in full, and as its values alone. */
    state: (state: string) => stateName(scene, lang, state, named),
    values: (state: string) => stateValues(state, named),
    when,
    stepOf(step: number) {
      if (scene.fills) return asked.fill.step(step, scene.steps);
      if (isLimit(scene, step)) return asked.lastStop;
      return jumps(scene)
        ? ordinal(step).replace(/^./, (first) => first.toUpperCase())
        : unit.position(step, scene.steps);
    },
    captions: captions && { horizontal: timeAxis, ...captions },
    /** What the backward view's cells hold, the longest way to say it first. */
    backwardCaptions: held ? [`${common.backwardName}: ${held}`, held] : [...meanings, common.backwardName],
    options: isSuccess
      ? common.options
      : { ...common.options, view: { ...common.options.view, ...asked.views[ask === "paths" ? "paths" : "other"] } },
  };
}

export type SceneWords = ReturnType<typeof sceneWords>;
