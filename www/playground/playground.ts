import { html, nothing, render } from "lit";
import { handleOf } from "../element/controller.js";
import { CHOICES } from "../engine/key-table.js";
import { type Keys, setAttributes } from "../engine/keys.js";
import { explain } from "../locale/errors.js";
import { langOf } from "../locale/lang.js";
import { problemNamed } from "../problems/problems.js";
import { TABS } from "../problems/tabs.js";
import { ShareDialog } from "../share/dialog.js";
import { latestPageKeys, storePageKeys, visitEntry } from "../ui/page-keys.js";
import { storedTheme, watchTheme } from "../ui/site-theme.js";
import { Address } from "./address.js";
import type { PageContext } from "./context.js";
import { BoardEditor } from "./editor/board-editor.js";
import { entryQuestion } from "./entry.js";
import { EstimateCard } from "./estimate/estimate-card.js";
import { foldedInputs } from "./folded-inputs.js";
import { header } from "./header.js";
import { ModelPane } from "./model/model-pane.js";
import { PasteBox } from "./paste/paste-box.js";
import { loadWork, storeWork } from "./saved-work.js";
import { oneColumn } from "./screens.js";
import { hasControlFor, Settings } from "./settings.js";
import { PlaygroundState } from "./state.js";
import { statement } from "./statement.js";
import { openTester, testerButton, testerCard } from "./tester/tester.js";
import { pageWords } from "./words.js";

/** The page round one `<heat-walk>`. It joins the playground's state to the DOM and to the address. */
export class Playground {
  readonly #element = document.createElement("heat-walk");
  readonly #handle = handleOf(this.#element);
  readonly #state: PlaygroundState = new PlaygroundState(
    {
      figure: this.#handle.figure,
      setFigureKeys: (keys) => setAttributes(this.#element, keys),
      pasteTable: (text) => this.#handle.pasteTable(text),
      address: () => this.#address.written,
      leaving: () => {
        this.#changed();
        this.#address.keepEntry();
      },
      changed: () => this.#changed(),
    },
    loadWork(),
  );
  readonly #boardEditor = new BoardEditor(this.#state, () => this.#draw());
  readonly #estimateCard = new EstimateCard(() => this.#draw());
  readonly #modelPane = new ModelPane(this.#state, () => this.#draw());
  readonly #paste = new PasteBox(this.#state, () => this.#draw());
  readonly #settings = new Settings();
  readonly #share = new ShareDialog(this.#element, () => this.#state.shownKeys);
  readonly #address: Address = new Address((keys, isRevisit) => this.#openLink(keys, isRevisit));
  #storedPageKeys: Keys | undefined;

  constructor() {
    // The figure owns the step and the reader's other choices, and is drawn whenever they change.
    this.#handle.onEdit((name, value) => this.#state.editFromFigure(name, value));
    this.#handle.onDraw = () => {
      this.#state.followFigure();
      this.#changed();
    };
    this.#handle.figure.activate();
    this.#openLink(this.#address.keys, visitEntry());
    // The library may have changed the language while the browser kept this page as it was.
    addEventListener("pageshow", ({ persisted }) => {
      const { lang } = latestPageKeys();
      if (persisted && lang) this.#state.setPageKey("lang", lang);
    });
    oneColumn.addEventListener("change", () => this.#draw());
    watchTheme(() => this.#state.setPageKey("theme", undefined));
    // A phone may discard a hidden page without any further event.
    const store = () => storeWork(this.#state.saved);
    addEventListener("pagehide", store);
    document.addEventListener("visibilitychange", store);
  }

  #openLink({ test, ...keys }: Keys, isRevisit: boolean): void {
    const { opening } = TABS[problemNamed(undefined)];
    this.#state.openLink(isRevisit ? { ...keys, ...latestPageKeys() } : keys, opening, isRevisit);
    if (test !== undefined) openTester(this.#state);
  }

  /** Makes the page and the address follow the state. */
  #changed(): void {
    this.#draw();
    const { link, pageKeys } = this.#state;
    if (pageKeys !== this.#storedPageKeys) storePageKeys(pageKeys);
    this.#storedPageKeys = pageKeys;
    // Writing the address takes several milliseconds, so it waits for the end of a drag.
    if (link && !this.#state.figure.isSliding) this.#address.show(link);
  }

  #draw(): void {
    const [state, element] = [this.#state, this.#element];
    const { sampling } = state;
    const lang = langOf(state.pageKeys.lang ?? navigator.language);
    const scene = (sampling ?? state.figure.solution)?.scene;
    const context: PageContext = { state, element, scene, lang, words: pageWords[lang] };
    const editsTerrain = state.tab.editing === "terrain";
    const inputs = state.entry ? this.#modelPane.entryInputs(context) : this.#settings.inputs(context);
    const isWriting = state.tab.editing === "code" && this.#modelPane.showsCode(state);

    drawDocument(context);
    element.toggleAttribute("hidden", Boolean(sampling));
    this.#handle.setTool(this.#boardEditor.tool);
    render(
      html`${header(context, this.#share, this.#paste)}
        <main class=${isWriting ? "writing" : ""}>
          <div class="task">
            ${entryQuestion(context) ?? statement(context)}
            ${inputs && (oneColumn.matches ? foldedInputs(context, inputs) : inputs.controls)}
            ${state.tab.editing === "code" && !state.entry ? this.#modelPane.draw(context) : nothing}
          </div>
          <div class="figure">
            ${linkError(context)}${editsTerrain ? this.#boardEditor.toolbar(context) : nothing}${element}
            ${this.#estimateCard.draw(context)}${testerCard(context)}
          </div>
          <section class="settings" aria-label=${context.words.settings}>
            ${testerButton(context)}${state.entry ? this.#modelPane.foldedCode(context) : nothing}${this.#settings.draw(context)}
          </section>
        </main>
        ${this.#paste.draw(context)}`,
      document.body,
    );
    if (sampling) this.#estimateCard.paint(context);
  }
}

/** Sets the document's language, theme and title. Only changes are written, since every figure watches them. */
function drawDocument({ state, lang, words }: PageContext): void {
  const root = document.documentElement;
  const theme = state.pageKeys.theme?.trim().toLowerCase() ?? storedTheme() ?? CHOICES.theme[0];
  if (root.lang !== lang) root.lang = lang;
  if (root.dataset.theme !== theme) root.dataset.theme = theme;
  if (document.title !== words.title) document.title = words.title;
}

/** An error in a key that has no control, which only a link can bring. */
function linkError({ state, lang, words }: PageContext) {
  const { error, tab } = state;
  if (!error || hasControlFor(tab, error.key)) return nothing;
  return html`<div class="link-error" role="alert">
    <p><strong>${words.badLink}</strong> ${explain(error, lang)}</p>
    <button type="button" @click=${() => state.dropKey(error.key)}>${words.dropKey(error.key)}</button>
  </div>`;
}
