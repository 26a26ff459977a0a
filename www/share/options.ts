// What the writer may change about a figure before sharing it.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { CHOICES } from "../engine/key-table.js";
import { type Keys, without } from "../engine/keys.js";
import { menu, valueIn } from "../ui/menu.js";
import type { Drafts } from "./drafts.js";
import type { Route } from "./platforms.js";
import type { Settings } from "./settings.js";
import type { SharedFigure } from "./shared-figure.js";
import { shareWords } from "./words.js";

const [DEFAULT_TOOLBAR] = CHOICES.toolbar;

/** `page` and `system` are both the key's `auto`: an element sees the page around it, but a frame only the reader's system. */
type Theme = "page" | "system" | "light" | "dark";

/** The themes that each route can honour, the default first. */
const THEMES: Record<Route, [Theme, ...Theme[]]> = {
  script: ["page", "light", "dark"],
  iframe: ["light", "dark", "system"],
  pen: ["light", "dark"],
  picture: ["light", "dark"],
};

export class Options {
  /** It suits the writer's blog, and so is the same for all figures. */
  #theme: Theme = "page";

  constructor(
    readonly drafts: Drafts,
    readonly changed: () => void,
  ) {}

  #themeOn(route: Route): Theme {
    return THEMES[route].includes(this.#theme) ? this.#theme : THEMES[route][0];
  }

  apply(shared: SharedFigure, route: Route): SharedFigure {
    const { title, toolbar, loop, panel } = this.drafts.settings;
    const theme = this.#themeOn(route);
    const isStated = theme === "light" || theme === "dark";
    const keys: Keys = {
      ...without(shared.keys, panel ? ["autoplay"] : ["autoplay", "panel", "path", "flow", "listing"]),
      ...(toolbar !== DEFAULT_TOOLBAR && { toolbar }),
      ...(loop && { autoplay: "", repeat: shared.keys.repeat ?? "" }),
      ...(isStated && { theme }),
      lang: shared.lang,
    };
    const dark = isStated ? theme === "dark" : shared.dark;
    return { ...shared, keys, dark, title: title.trim() || shared.title, marks: panel ? shared.marks : undefined };
  }

  /**
   * The options that the preview shows, and those that it cannot. It takes the figure as it came, before `apply`.
   * A picture has no controls, and always loops.
   */
  draw({ lang, title, keys }: SharedFigure, route: Route) {
    const words = shareWords[lang];
    const chosen = this.drafts.settings;
    const setTheme = (theme: Theme) => {
      this.#theme = theme;
      this.changed();
    };
    const set = (name: keyof Settings, value: string | boolean) => {
      Object.assign(chosen, { [name]: value });
      this.changed();
    };
    const toolbar = menu(words.toolbar, CHOICES.toolbar, chosen.toolbar, (value) => set("toolbar", value));
    const box = (key: "loop" | "panel" | "still") =>
      html`<label class="box"><input type="checkbox" .checked=${live(Boolean(chosen[key]))} @change=${() => set(key, !chosen[key])} />${words[key]}</label>`;
    return {
      seen: html`<div class="choices">
        ${menu(words.theme, THEMES[route], this.#themeOn(route), setTheme)}${route === "picture" ? nothing : [toolbar, box("loop")]}${keys.panel ? box("panel") : nothing}
      </div>`,
      unseen: html`<div class="choices unseen">
        <label>${words.title}<input type="text" autocomplete="off" placeholder=${title} .value=${live(chosen.title)}
          @input=${(event: Event) => set("title", valueIn(event))} /></label>
        ${route === "script" ? box("still") : nothing}
      </div>`,
    };
  }
}
