// The section of the dialog that sets the authors' keys, and offers a link for the prose.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { cellKey } from "../board/tiles.js";
import { HeatwalkError } from "../engine/error.js";
import { CHOICES } from "../engine/key-table.js";
import { type Keys, without } from "../engine/keys.js";
import type { Look, Variant } from "../generated/core.js";
import { explainAtField } from "../locale/errors.js";
import type { Lang } from "../locale/lang.js";
import { menu, valueIn } from "../ui/menu.js";
import type { Drafts } from "./drafts.js";
import { Marking } from "./marking.js";
import type { Route } from "./platforms.js";
import { ReaderInputs } from "./reader-inputs.js";
import type { SharedFigure } from "./shared-figure.js";
import { storyWords } from "./story-words.js";

export const STORY_KEYS = ["heading", "marks", "scale", "variant", "inputs", "group"] as const;
type StoryKey = (typeof STORY_KEYS)[number];

/** What each route cannot show. A picture has no controls, and a frame cannot reach the other figures of a page. */
const LACKING: Record<Route, StoryKey[]> = {
  script: [],
  iframe: ["group"],
  pen: ["group"],
  picture: ["variant", "inputs", "group"],
};

const [DEFAULT_VARIANT] = CHOICES.variant;
const ID = /^\p{L}[\p{L}\p{N}_-]*$/u;

/** The routes whose snippet can hold several figures. */
export const takesRow = (route: Route) => route === "script" || route === "pen";

export class Story {
  readonly marking: Marking;
  readonly #inputs: ReaderInputs;
  #isOpen = false;
  /** Whether the preview shows where the link for the prose leads, and not how the figure opens. */
  showsLink = false;
  #lang: Lang = "en";

  constructor(
    readonly drafts: Drafts,
    /** Reads picture keys against the shared scene. It throws what the core refuses. */
    readonly parse: (keys: Keys) => Look,
    readonly changed: () => void,
  ) {
    this.marking = new Marking(drafts, (marks) => this.#problemWith({ marks }), changed);
    this.#inputs = new ReaderInputs(drafts, (inputs) => this.#problemWith({ inputs }), changed);
  }

  reset(lang: Lang): void {
    this.#lang = lang;
    this.marking.isOn = this.showsLink = false;
  }

  /** The element's id, if the writer wants links to it. */
  get id(): string | undefined {
    const id = this.drafts.identity.id.trim().replace(/^#/, "");
    return this.drafts.settings.hasLink && ID.test(id) ? id : undefined;
  }

  get linkText(): string {
    return this.drafts.settings.linkText.trim() || storyWords[this.#lang].link.example;
  }

  /** A value that the core refuses is left out, so a snippet never holds one. */
  apply(shared: SharedFigure, route: Route): SharedFigure {
    const { settings, identity } = this.drafts;
    const variant = settings.variant === DEFAULT_VARIANT ? "" : settings.variant;
    const texts = { ...settings, variant, group: identity.group, marks: this.marking.text, inputs: this.#inputs.text };
    const keys = without(shared.keys, ["heading", "marks"]);
    for (const name of STORY_KEYS) {
      const text = texts[name].trim();
      if (text && !LACKING[route].includes(name) && !this.#problemWith({ [name]: text })) keys[name] = text;
    }
    const { heading, marks, scale, top, inputs } = this.parse(keys);
    const look = {
      ...shared.look,
      heading,
      marks,
      scale,
      top,
      inputs,
      variant: keys.variant ? settings.variant : DEFAULT_VARIANT,
    };
    return { ...shared, keys, look, title: heading || shared.title };
  }

  #problemWith(keys: Keys): string | undefined {
    try {
      this.parse(keys);
      return undefined;
    } catch (error) {
      if (error instanceof HeatwalkError) return explainAtField(error, this.#lang);
      throw error;
    }
  }

  /** `link` is the link for the prose with its Copy button, or undefined where the route can have none. */
  draw(shared: SharedFigure, route: Route, link: unknown, toggleMarking: () => void) {
    const { scene, look, lang } = shared;
    const words = storyWords[lang];
    const { settings, identity } = this.drafts;
    const has = (name: StoryKey) => !LACKING[route].includes(name);
    const keyField = <Name extends "heading" | "scale" | "group">(
      typed: Record<NoInfer<Name>, string>,
      name: Name,
      example: string,
    ) => {
      const text = typed[name].trim();
      const problem = text && this.#problemWith({ [name]: text });
      return has(name) ? this.#field(typed, name, words[name], example, problem) : nothing;
    };
    const chooseVariant = (variant: Variant) => {
      settings.variant = variant;
      this.changed();
    };
    const toggled = ({ currentTarget }: Event) => {
      const details = currentTarget as HTMLDetailsElement;
      if (details.open === this.#isOpen) return;
      this.#isOpen = details.open;
      this.marking.isOn &&= details.open;
      this.changed();
      if (details.open) details.scrollIntoView({ block: "nearest" });
    };
    const cell = cellKey(scene, look.cell ?? scene.start ?? { row: 0, col: 0 });
    return html`<details class="story" ?open=${this.#isOpen} @toggle=${toggled}>
      <summary><h3>${words.name}</h3> <span>${words.contents}</span></summary>
      <div class="choices">
        ${keyField(settings, "heading", words.examples.heading)}
        ${has("variant") ? menu(words.variant, CHOICES.variant, settings.variant, chooseVariant) : nothing}
        ${keyField(settings, "scale", look.top ? String(look.top) : words.examples.like("0.25"))}
        ${this.marking.draw(words.marks, cell, toggleMarking)}
        ${has("inputs") ? this.#inputs.draw(shared) : nothing}
        ${takesRow(route) ? this.#drawRow() : nothing}
        ${keyField(identity, "group", words.examples.group)}
        ${link === undefined ? nothing : this.#drawLink(link)}
        ${this.#drawNextFigure()}
      </div>
    </details>`;
  }

  #drawRow() {
    const words = storyWords[this.#lang].row;
    const { settings, lastCopied } = this.drafts;
    const isOn = Boolean(settings.beside);
    const isPossible = isOn || Boolean(lastCopied);
    const toggle = () => {
      settings.beside = isOn ? undefined : lastCopied;
      if (!isOn && settings.variant === DEFAULT_VARIANT) settings.variant = "compact";
      this.changed();
    };
    return html`<div class="whole">
      <label class="box"><input type="checkbox" ?disabled=${!isPossible} .checked=${live(isOn)} @change=${toggle} />${words.name}</label>
      ${isOn || !isPossible ? html`<p class="note">${isOn ? words.replaces : words.needsFigure}</p>` : nothing}
    </div>`;
  }

  /** One button, so that it keeps the focus when a press turns it into its opposite. */
  #drawNextFigure() {
    const { drafts } = this;
    const { canReuse } = drafts;
    const words = storyWords[this.#lang].figures;
    const press = () => {
      if (canReuse) drafts.reuse();
      else drafts.clear();
      this.reset(this.#lang);
      this.changed();
    };
    return canReuse || drafts.isUsed
      ? html`<button type="button" class="whole next-figure" @click=${press}>${canReuse ? words.reuse : words.next}</button>`
      : nothing;
  }

  #drawLink(link: unknown) {
    const words = storyWords[this.#lang].link;
    const { settings, identity, isIdRepeated } = this.drafts;
    const toggle = () => {
      this.showsLink = settings.hasLink = !settings.hasLink;
      this.marking.isOn = false;
      this.changed();
    };
    const idProblem = this.id ? (isIdRepeated ? words.repeatedId : undefined) : words.badId;
    return html`<label class="box whole"><input type="checkbox" .checked=${live(settings.hasLink)} @change=${toggle} />${words.name}</label>
      ${
        settings.hasLink
          ? html`${this.#field(identity, "id", words.id, "", idProblem)}
            ${this.#field(settings, "linkText", words.text, words.example)}
            <div class="whole prose"><p class="note">${words.how}</p>${link}</div>`
          : nothing
      }`;
  }

  #field<Name extends string>(
    typed: Record<NoInfer<Name>, string>,
    name: Name,
    label: string,
    example: string,
    problem?: string,
  ) {
    const edit = (event: Event) => {
      typed[name] = valueIn(event);
      if (name === "id") this.drafts.identity.isIdFixed = true;
      this.changed();
    };
    const isProse = name === "heading" || name === "linkText";
    return html`<div class=${name === "heading" || name === "group" ? "whole" : ""}>
      <label class="text-field">${label}<input type="text" autocomplete="off" autocapitalize=${isProse ? nothing : "off"} spellcheck=${isProse}
        placeholder=${example} aria-invalid=${Boolean(problem)} .value=${live(typed[name])} @input=${edit} /></label>
      ${problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing}
    </div>`;
  }
}
