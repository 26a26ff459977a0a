import { html, nothing } from "lit";
import type { Solution } from "../figure/solution.js";
import { figureWords } from "../locale/figure.js";
import type { Lang } from "../locale/lang.js";

/** Over the board while work takes long: the time left, and a button that stops it or goes on. */
export function longWork(solution: Solution | undefined, lang: Lang) {
  const work = solution?.longWork;
  if (!solution || !work) return nothing;
  const { stopped, secondsLeft = 0 } = work;
  const say = figureWords[lang].longWork;
  const left = secondsLeft > 90 ? say.minutes(Math.round(secondsLeft / 60)) : say.seconds(Math.ceil(secondsLeft));
  return html`<div class="long-work">
    <span>${stopped ? say.stopped : secondsLeft > 0 ? left : say.busy}</span>
    <button type="button" @click=${() => solution.setStopped(!stopped)}>${stopped ? say.resume : say.stop}</button>
  </div>`;
}

/** How far the work on the answer has come, in words. */
export function progressText(solution: Solution, lang: Lang): string {
  const [words, share] = [figureWords[lang], `${Math.floor(100 * solution.run.progress())}%`];
  return solution.longWork?.stopped ? `${words.longWork.stopped} · ${share}` : words.working(share);
}
