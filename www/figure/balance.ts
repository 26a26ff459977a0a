// Where the rest of the probability went, in words.
import type { Headline, SceneInfo } from "../generated/core.js";
import { count, percent, valueText } from "../locale/numbers.js";
import { questionWords } from "../locale/questions.js";
import { lossOf } from "../problems/model.js";
import { canStop, leadsWithStart } from "../problems/scene-words.js";
import { isLimit } from "../problems/steps.js";
import type { Snapshot } from "./snapshot.js";

/** The most parameters that are listed, and the longest value among them. */
const [MOST_PARAMETERS, LONGEST_PARAMETER] = [5, 12];
/** A value such as `first` or `n, n`, which says nothing without the code. */
const FROM_OTHERS = /^[([]?(?!True|False)[a-z_]/i;

/** How many of all the paths succeed, if those numbers are short enough to stand beside the answer. */
export const pathsText = (words: Snapshot["words"], { paths }: Headline) =>
  paths?.all && paths.all.length < 13 && words.ofPaths(count(paths.alive), count(paths.all));

export function balanceText(
  { scene, look, words, lang }: Pick<Snapshot, "scene" | "look" | "words" | "lang">,
  { tally, totals, lostBefore, paths }: Headline,
): string {
  // The totals are those of a walk that has planned for all of its moves, which is not the one that the answer is of.
  if (leadsWithStart(scene, look.step)) return parametersText(scene, words);
  if (scene.fills && tally.arrived === 1) return parametersText(scene, words);
  if (scene.ask === "paths" || (look.labels === "paths" && paths)) {
    const isShown = { alive: true, arrived: canStop(scene), lost: scene.canLose };
    const parts = (["alive", "arrived", "lost"] as const).flatMap((part, at) =>
      isShown[part]
        ? `${paths ? count(paths[part]) : valueText(totals[at] ?? 0, "count")} ${words.pathCounts[part]}`
        : [],
    );
    return `${words.pathCounts.lead} ${parts.join(" · ")}`;
  }
  if (!scene.canLose && !canStop(scene)) return parametersText(scene, words);
  const brief = (part: number) => percent(part, part < 0.001 ? 2 : 4);
  const [alive, arrived, lost] = [brief(tally.alive), brief(tally.arrived), brief(tally.lost)];
  if (isLimit(scene, look.step) && !scene.model?.hasDone) {
    const names = {
      ...words.pathCounts,
      ...questionWords[lang].inTheLimit,
      lost: questionWords[lang].loss[lossOf(scene)],
    };
    const parts = (["arrived", "lost", "alive"] as const).filter((part) => tally[part] > 0);
    return parts.map((part) => `${brief(tally[part])} ${names[part]}`).join(", ");
  }
  const [arriving, losing] = [brief(tally.arriving), brief(tally.losing)];
  return words.balance({ alive, arrived, lost, arriving, losing, lostBefore: brief(lostBefore) });
}

/** What a model's picture is of, where there are no totals to tell. */
function parametersText({ model }: SceneInfo, words: Snapshot["words"]): string {
  const brief =
    model?.parameters.filter(({ text }) => text && text.length <= LONGEST_PARAMETER && !FROM_OTHERS.test(text)) ?? [];
  return brief
    .slice(0, MOST_PARAMETERS)
    .map(({ name, text }) => `${words.named(name)} = ${text}`)
    .join(" · ");
}
