// Which of a post's figures the dialog is open on, and what the writer has typed for each of them.
import { type Keys, sceneOf, without } from "../engine/keys.js";
import { store, stored } from "../ui/storage.js";
import { digest } from "./digest.js";
import { type Settings, settingsOf } from "./settings.js";
import type { CopiedFigure, SharedFigure } from "./shared-figure.js";

type Figure = Pick<SharedFigure, "keys" | "scene" | "look">;

/** What a figure must not pass on to the next one, even if they show one scene at two steps. */
export interface Identity {
  /** The digest of the scene and the picture that it stands for. */
  view: string;
  id: string;
  /** Whether the writer has typed the id, or has copied a link to it. */
  isIdFixed: boolean;
  group: string;
  /** The address of its CodePen as typed, and the digest of the snippet that the pen was made from. */
  pen: { address: string; snippet: string };
  /** The figures of the snippet that was last copied for it. */
  copied?: CopiedFigure[];
}

/** The writer's work on one scene. */
interface Draft {
  /** Digests: of the problem whatever its numbers, of the scene whatever its steps, and of the scene. */
  problem: string;
  walk: string;
  scene: string;
  untouched: Settings;
  settings: Settings;
  /** Whether the writer asked for it to be empty, so that no other draft may take its place. */
  wasCleared: boolean;
  /** The figures of this scene that have gone into the post, and the one that will go next. */
  published: Identity[];
  next: Identity;
}

/** A change to the shape of `Draft`, other than a new optional part, needs a new name. */
const STORE = "heatwalk-share-drafts-1";
const MOST_DRAFTS = 50;

const isWhole = (draft: Draft) => draft.untouched && draft.settings && draft.next && Array.isArray(draft.published);

const load = (): Draft[] => stored("sessionStorage", STORE, (text) => JSON.parse(text).filter(isWhole)) ?? [];

/** A model is known by its names, and by the comment that it starts with, as each one in the library does. */
function digestsOf({ keys, scene: { problem, model } }: Figure) {
  const names = [model?.variables, model?.parameters.map(({ name }) => name), keys.model?.match(/^\s*#.*/)];
  return {
    problem: digest({ problem, names: JSON.stringify(names) }),
    walk: digest(without(sceneOf(keys), ["steps"])),
    scene: digest(sceneOf(keys)),
  };
}

const viewOf = (keys: Keys) => digest(without(keys, ["heading", "marks"]));

/** The id is random, since the post may hold figures from another day or another browser. */
function newId({ scene }: Figure): string {
  const suffix = Math.floor(Math.random() * 36 ** 4).toString(36);
  return `${scene.problem}-${suffix.padStart(4, "0")}`;
}

function newIdentity(figure: Figure): Identity {
  return {
    view: viewOf(figure.keys),
    id: newId(figure),
    isIdFixed: false,
    group: "",
    pen: { address: "", snippet: "" },
  };
}

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** A copy of the settings that the writer has changed. */
function editsOf({ settings, untouched }: Draft): Partial<Settings> {
  const changed = Object.entries(settings).filter(([name, value]) => !isSame(value, untouched[name as keyof Settings]));
  return structuredClone(Object.fromEntries(changed));
}

const lastGroupOf = ({ published, next }: Draft) => next.group || (published.at(-1)?.group ?? "");

const isEdited = (draft: Draft) => Object.keys(editsOf(draft)).length > 0 || lastGroupOf(draft) !== "";

function newDraft(figure: Figure): Draft {
  const [untouched, settings] = [settingsOf(figure), settingsOf(figure)];
  return { ...digestsOf(figure), untouched, settings, wasCleared: false, published: [], next: newIdentity(figure) };
}

/**
 * Until a figure is published, that is copied or downloaded, its draft follows the writer's changes to the scene.
 * After that, another scene is the post's next figure, and starts empty unless only its steps differ.
 */
export class Drafts {
  /** The latest last. */
  #all = load();
  #open: { draft: Draft; identity: Identity; figure: Figure } | undefined;
  /** The draft that was open last, unless a link has replaced its figure since. */
  #lastOpen: Draft | undefined;

  get #current() {
    if (!this.#open) throw new Error("no draft is open");
    return this.#open;
  }

  get settings(): Settings {
    return this.#current.draft.settings;
  }

  get identity(): Identity {
    return this.#current.identity;
  }

  /** Whether this figure has anything that the next one should not. */
  get isUsed(): boolean {
    const { draft, identity } = this.#current;
    return isEdited(draft) || identity !== draft.next;
  }

  /** Whether there is another figure whose settings this one could take without losing any of its own. */
  get canReuse(): boolean {
    return !isEdited(this.#current.draft) && this.#all.some(isEdited);
  }

  /** Whether the writer has typed the id of another published figure. */
  get isIdRepeated(): boolean {
    const { identity } = this.#current;
    return this.#all.some(({ published }) => published.some((other) => other !== identity && other.id === identity.id));
  }

  /** The figures of the last snippet that was copied for another figure. */
  get lastCopied(): CopiedFigure[] | undefined {
    const { identity } = this.#current;
    return this.#all.flatMap(({ published }) => published).findLast((other) => other !== identity && other.copied)
      ?.copied;
  }

  open(figure: Figure): void {
    this.#all = this.#all.filter((draft) => isEdited(draft) || draft.wasCleared || draft.published.length > 0);
    const draft = this.#draftFor(figure);
    if (draft.next.view !== viewOf(figure.keys) && !draft.next.isIdFixed) draft.next.id = newId(figure);
    this.#select(draft, figure);
  }

  /** The writer has brought the preview to another step, cell or scene. */
  follow(figure: Figure): void {
    const open = this.#current;
    const view = viewOf(figure.keys);
    open.figure = figure;
    open.draft.next.view = view;
    open.identity = open.draft.published.findLast((identity) => identity.view === view) ?? open.draft.next;
  }

  publish(): void {
    const { draft, identity, figure } = this.#current;
    if (identity !== draft.next) return;
    draft.published.push(identity);
    draft.next = newIdentity(figure);
  }

  /** The next scene comes from a link, and so is no change to this one. */
  leave(): void {
    this.#lastOpen = undefined;
  }

  /** Starts another figure of the same scene. */
  clear(): void {
    const { draft, figure } = this.#current;
    const settings = structuredClone(draft.untouched);
    this.#select({ ...draft, settings, wasCleared: true, published: [], next: newIdentity(figure) }, figure);
  }

  reuse(): void {
    const last = this.#all.findLast(isEdited);
    if (!last) return;
    Object.assign(this.settings, editsOf(last), { beside: this.settings.beside });
    this.identity.group = lastGroupOf(last);
  }

  /** Keeps all drafts for as long as the browser's tab is open. */
  store(): void {
    store("sessionStorage", STORE, JSON.stringify(this.#all));
  }

  #select(draft: Draft, figure: Figure): void {
    this.#all = [...this.#all.filter((other) => other !== draft), draft].slice(-MOST_DRAFTS);
    this.#open = { draft, identity: draft.next, figure };
    this.#lastOpen = draft;
    this.follow(figure);
  }

  #draftFor(figure: Figure): Draft {
    const fresh = newDraft(figure);
    const { heading, marks } = fresh.untouched;
    // A link with a heading or marks of its own is another figure, even of the same scene.
    const related = this.#all.filter(
      ({ problem, untouched }) =>
        problem === fresh.problem &&
        (!heading || heading === untouched.heading) &&
        (marks.length === 0 || isSame(marks, untouched.marks)),
    );
    const same = related.findLast(
      ({ scene, untouched }) => scene === fresh.scene && isSame(untouched, fresh.untouched),
    );
    if (same) return same;
    const unfinished = related.find((draft) => draft === this.#lastOpen && draft.published.length === 0);
    const earlier = unfinished ?? related.findLast(({ walk }) => walk === fresh.walk);
    if (!earlier) return fresh;
    const settings = { ...fresh.settings, ...editsOf(earlier) };
    this.#all = this.#all.filter((draft) => draft !== unfinished);
    return { ...fresh, settings, next: (unfinished ?? fresh).next };
  }
}
