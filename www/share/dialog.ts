import "./share.css";
import { html, nothing, render } from "lit";
import { handleOf } from "../element/controller.js";
import { collect, type Keys, toHash, without } from "../engine/keys.js";
import type { Lang } from "../locale/lang.js";
import { icon } from "../ui/icons.js";
import { segments } from "../ui/segments.js";
import { Addresses } from "./addresses.js";
import { Copier } from "./copy.js";
import { Downloads } from "./downloads.js";
import { Drafts } from "./drafts.js";
import { FallbackStill } from "./fallback-still.js";
import { Guide } from "./guide.js";
import type { Changes } from "./live-preview.js";
import { Options } from "./options.js";
import { Preview } from "./preview.js";
import { inRow } from "./row.js";
import type { SharedFigure } from "./shared-figure.js";
import { isPrivate, thisSite } from "./site.js";
import { proseLink } from "./snippets.js";
import { Source } from "./source.js";
import { Story, takesRow } from "./story.js";
import { storyWords } from "./story-words.js";
import { shareWords } from "./words.js";

/** The keys that the writer sets here and that the playground also shows, so that its link carries them. */
const TOLD_IN_LINK = ["heading", "marks", "scale"];

/** The dialog that "Put this in my post" opens. */
export class ShareDialog {
  readonly #element: HTMLElement;
  readonly #keysOnShow: () => Keys;
  readonly #dialog = document.createElement("dialog");
  readonly #changed = () => this.#update();
  readonly #copier = new Copier(this.#changed);
  readonly #drafts = new Drafts();
  readonly #downloads = new Downloads(this.#drafts, this.#changed);
  readonly #options = new Options(this.#drafts, this.#changed);
  readonly #still = new FallbackStill(this.#changed);
  readonly #addresses = new Addresses();
  readonly #guide = new Guide(this.#drafts, this.#addresses, this.#copier, this.#downloads, this.#changed);
  readonly #preview = new Preview({
    figureChanged: (changes) => this.#follow(changes),
    linkChanged: this.#changed,
    replaced: () => this.#source?.cancel(),
  });
  readonly #story = new Story(this.#drafts, (keys) => (this.#source as Source).parse(keys), this.#changed);
  /** Undefined while the dialog is closed. */
  #source: Source | undefined;
  #warning: string | undefined;

  /** `keysOnShow` gives all the keys of what `element` shows, as a link would carry them. */
  constructor(element: HTMLElement, keysOnShow: () => Keys) {
    this.#element = element;
    this.#keysOnShow = keysOnShow;
    this.#dialog.className = "share";
    this.#dialog.setAttribute("aria-labelledby", "share-title");
    this.#dialog.setAttribute("closedby", "any");
    this.#dialog.addEventListener("close", () => this.#closed());
    // Another link opens another figure, which this dialog does not describe.
    addEventListener("hashchange", () => {
      this.#drafts.leave();
      this.#release();
      this.#dialog.close();
    });
  }

  /** The dialog that it opens begins with `warning`, if there is one. */
  button(lang: Lang, warning?: string) {
    const words = shareWords[lang];
    return html`<button type="button" aria-haspopup="dialog" @click=${() => this.#open(warning)}>${words.button}</button>${this.#dialog}`;
  }

  #open(warning: string | undefined): void {
    handleOf(this.#element).figure.pause();
    const source = Source.of(this.#element, this.#keysOnShow());
    if (!source) return;
    this.#release();
    this.#source = source;
    this.#warning = warning;
    this.#drafts.open(source.figure);
    this.#copier.forget();
    this.#story.reset(source.figure.lang);
    this.#downloads.reset();
    this.#update();
    this.#dialog.showModal();
  }

  #closed(): void {
    // The event comes late, and the dialog may be open again by then.
    if (this.#dialog.open) return;
    this.#source?.showInPlayground();
    this.#release();
    render(nothing, this.#dialog);
  }

  #release(): void {
    this.#downloads.cancel();
    this.#preview.release();
    this.#still.of(undefined);
    this.#source?.free();
    this.#source = this.#preview.link = undefined;
  }

  /** What the writer changes in the preview is shared, and replaces the settings that would overrule it. */
  #follow(changes: Changes): void {
    const source = this.#source;
    source?.follow(changes, () => {
      const { settings } = this.#drafts;
      if ("scale" in changes.keys) settings.scale = "";
      if ("panel" in changes.keys) settings.panel = true;
      this.#drafts.follow(source.figure);
      this.#update();
    });
  }

  #update(): void {
    const original = this.#source?.figure;
    if (!original) return;
    const { route, inProse } = this.#guide;
    const { marking, showsLink } = this.#story;
    const told = { ...this.#story.apply(original, route), id: inProse && this.#story.id };
    const plain = this.#options.apply(told, route);
    const alone = {
      ...plain,
      still: this.#still.of(route === "script" && this.#drafts.settings.still ? plain : undefined),
    };
    const { beside } = this.#drafts.settings;
    const shared = beside && takesRow(route) ? inRow(alone, beside) : alone;
    this.#preview.update(shared, {
      route,
      purpose: marking.isOn ? "marking" : showsLink && this.#hasLink ? "link" : "figure",
      animation: this.#downloads.animation(shared),
      tool: marking.isOn ? marking.tool(shared.scene) : undefined,
    });
    this.#drafts.store();
    this.#draw(original, told, shared);
  }

  get #hasLink(): boolean {
    return this.#drafts.settings.hasLink && Boolean(this.#guide.inProse);
  }

  #toggleMarking(): void {
    const { marking } = this.#story;
    marking.isOn = !marking.isOn;
    this.#update();
    if (marking.isOn) this.#preview.focusBoard();
    else this.#dialog.querySelector<HTMLElement>(".marked-cells .mark")?.focus();
  }

  /** The choice between the figure as it opens, and as the link for the prose shows it. */
  #drawLinkSwitch(lang: Lang) {
    const story = this.#story;
    if (!this.#hasLink || story.marking.isOn) return nothing;
    const words = storyWords[lang].link.shows;
    const choose = (shown: "figure" | "link") => {
      story.showsLink = shown === "link";
      this.#update();
    };
    return segments(words.name, words, ["figure", "link"] as const, story.showsLink ? "link" : "figure", choose);
  }

  #drawStory(original: SharedFigure, { id, keys }: SharedFigure) {
    const { lang } = original;
    const { field, copy } = storyWords[lang].link;
    const linked = this.#preview.link ?? { step: keys.step ?? "0" };
    const text = id && this.#guide.inProse?.(proseLink(id, linked, this.#story.linkText));
    const fixId = () => {
      this.#drafts.identity.isIdFixed = true;
    };
    const link = text ? this.#copier.draw(shareWords[lang], text, { field, button: copy }, 2, fixId) : nothing;
    return this.#story.draw(original, this.#guide.route, this.#guide.inProse && link, () => this.#toggleMarking());
  }

  #drawLink(original: SharedFigure, told: SharedFigure) {
    const linked = { ...without(original.keys, TOLD_IN_LINK), ...collect(TOLD_IN_LINK, (name) => told.keys[name]) };
    const words = shareWords[told.lang];
    const site = this.#addresses.site.address;
    return html`<h3>${words.link}</h3>
      ${this.#copier.draw(words, (site ?? thisSite()) + toHash(linked), { field: words.link, button: words.copyLink }, 1, () => this.#drafts.publish())}
      ${
        isPrivate()
          ? html`<details class="local">
            <summary>${site ? words.local.published : words.local.lead}</summary>
            <p class="note">${words.local.publish}</p>
            ${this.#guide.siteField(words, words.local.copy)}
          </details>`
          : nothing
      }`;
  }

  /** `told` is the `original` figure with the authors' keys, and `shared` is that with the other options too. */
  #draw(original: SharedFigure, told: SharedFigure, shared: SharedFigure): void {
    const { lang } = shared;
    const words = shareWords[lang];
    const { route } = this.#guide;
    const { marking } = this.#story;
    const options = this.#options.draw(told, route);
    render(
      html`<div class="top">
          <h2 id="share-title">${words.button}</h2>
          <button type="button" class="square" aria-label=${words.close} title=${words.close} @click=${() => this.#dialog.close()}>${icon("M6 6l12 12M18 6L6 18")}</button>
        </div>
        <div class="body ${marking.isOn ? "marking" : ""}">
          <div class="share-column">
            ${this.#warning ? html`<p class="warning" role="alert">${this.#warning}</p>` : nothing}
            <section>${this.#guide.draw(shared)}</section>
            ${this.#drawStory(original, shared)}
          </div>
          <section class="preview">
            <h3>${words.preview}</h3>
            ${options.seen}
            ${this.#drawLinkSwitch(lang)}
            ${this.#preview.draw()}
            ${options.unseen}
          </section>
          <div class="share-column link-and-files">
            <section>${this.#drawLink(original, told)}</section>
            <section>${this.#downloads.draw(shared, route)}</section>
          </div>
        </div>
        ${this.#downloads.status(shared)}
        ${marking.drawBar(storyWords[lang].marks, () => this.#toggleMarking())}`,
      this.#dialog,
    );
  }
}
