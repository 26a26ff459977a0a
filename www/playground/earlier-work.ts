// The way back to a board or a model that something else has replaced on its tab.
import { html, nothing } from "lit";
import { bilingual, type Lang } from "../locale/lang.js";
import type { PageContext } from "./context.js";
import type { TabWork } from "./saved-work.js";

const LONGEST_LINE = 40;

const words = bilingual(
  { kept: "Your earlier work is kept", choose: "Bring it back…", board: (size: string) => `${size} board` },
  { kept: "전에 하던 작업이 남아 있어요", choose: "다시 불러오기…", board: (size) => `${size} 판` },
);

/** A model's first line or a board's size, and the time at which it was left. */
function nameOf({ draft: { model, size }, leftAt }: TabWork, defaultSize: string, lang: Lang): string {
  const name = model?.trim().split("\n", 1)[0]?.slice(0, LONGEST_LINE) ?? words[lang].board(size ?? defaultSize);
  return leftAt ? `${name} · ${new Date(leftAt).toLocaleTimeString(lang, { timeStyle: "short" })}` : name;
}

/** The page is drawn in each frame of a playing figure, and writing a time is slow. */
const names = bilingual(new WeakMap<TabWork, string>(), new WeakMap<TabWork, string>());

export function earlierWork({ state, lang, element }: PageContext) {
  const works = state.earlierWork;
  if (works.length === 0) return nothing;
  const bringBack = (event: Event) => {
    const select = event.target as HTMLSelectElement;
    const work = works[select.selectedIndex - 1];
    select.selectedIndex = 0;
    if (work) state.bringBack(work);
    if (!select.isConnected) element.focus({ preventScroll: true });
  };
  const option = (work: TabWork) => {
    if (!names[lang].has(work)) names[lang].set(work, nameOf(work, state.defaultOf("size"), lang));
    return html`<option>${names[lang].get(work)}</option>`;
  };
  return html`<label class="field earlier-work"><span>${words[lang].kept}</span>
    <select @change=${bringBack}><option>${words[lang].choose}</option>${works.map(option)}</select>
  </label>`;
}
