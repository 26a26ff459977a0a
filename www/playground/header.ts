import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { PROBLEM_NAMES, type ProblemName } from "../engine/key-table.js";
import { toHash } from "../engine/keys.js";
import { siteWords } from "../locale/site.js";
import { TABS } from "../problems/tabs.js";
import type { ShareDialog } from "../share/dialog.js";
import { icon, MOON } from "../ui/icons.js";
import { valueIn } from "../ui/menu.js";
import { chooseOtherTheme } from "../ui/site-theme.js";
import type { PageContext } from "./context.js";
import type { PasteBox } from "./paste/paste-box.js";
import { pasteWords } from "./paste/words.js";

const MENU = "M4 7h16M4 12h16M4 17h16";

/** One row: the site's name, its tabs, the three things that a reader comes for, and a menu of the rest. */
export function header(context: PageContext, share: ShareDialog, paste: PasteBox) {
  const { state, lang, words } = context;
  const otherLang = lang === "ko" ? "en" : "ko";
  return html`<header>
    <div class="brand"><h1>Heatwalk</h1><p>${words.tagline}</p></div>
    ${tabs(context)}
    <div class="ways">
      <a href="library.html${toHash({ ...state.pageKeys, lang })}">${words.findProblem}</a>
      <button type="button" aria-haspopup="dialog" @click=${() => paste.open()}>${pasteWords[lang].button}</button>
      ${state.sampling ? nothing : share.button(lang, state.error && words.sharedWithoutError)}
    </div>
    <button type="button" class="plain" lang=${otherLang} @click=${() => state.setPageKey("lang", otherLang)}>${siteWords[otherLang].language}</button>
    ${siteMenu(context)}
  </header>`;
}

/** The style sheet shows the buttons where they fit, and else the menu. */
function tabs({ state, lang, words }: PageContext) {
  const tab = (problem: ProblemName) =>
    html`<button type="button" aria-current=${problem === state.problem ? "page" : nothing} @click=${() => state.switchTo(problem)}>${TABS[problem].name[lang]}</button>`;
  const entry = state.entry?.changed === "text" ? undefined : state.entry?.entry;
  const option = (problem: ProblemName) =>
    html`<option value=${problem} .selected=${live(problem === state.problem && !entry)}>${TABS[problem].name[lang]}</option>`;
  return html`<nav aria-label=${words.problems}>
    ${PROBLEM_NAMES.map(tab)}
    <select aria-label=${words.problem} @change=${(event: Event) => state.switchTo(valueIn(event) as ProblemName)}>${PROBLEM_NAMES.map(option)}
      ${entry ? html`<option disabled .selected=${live(true)}>${entry.name[lang]}</option>` : nothing}
    </select>
  </nav>`;
}

function siteMenu({ state, lang, words }: PageContext) {
  const site = siteWords[lang];
  return html`<button type="button" class="plain square" popovertarget="site-menu" aria-label=${words.menu} title=${words.menu}>${icon(MENU)}</button>
    <div id="site-menu" popover>
      <a href=${site.paths.lessons}>${site.lessons}</a>
      <a href=${site.paths.manual}>${site.manual}</a>
      ${lang === "ko" ? html`<a href="manual/bloggers-ko.html">블로그에 넣는 법</a>` : nothing}
      <button type="button" @click=${() => state.setPageKey("theme", chooseOtherTheme())}>${site.theme}${icon(MOON)}</button>
    </div>`;
}
