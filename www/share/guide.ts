// "Where does your post live?", and the steps for the answer.
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { toHash, without } from "../engine/keys.js";
import { valueIn } from "../ui/menu.js";
import { segments } from "../ui/segments.js";
import { store, stored } from "../ui/storage.js";
import type { Addresses, Reading } from "./addresses.js";
import { penOf } from "./codepen.js";
import type { Copier } from "./copy.js";
import { digest } from "./digest.js";
import type { Downloads } from "./downloads.js";
import type { Drafts } from "./drafts.js";
import { frameHeight } from "./frame-height.js";
import { OTHER_HOST, PLATFORMS, type Platform, type PlatformName, type Route, type Step } from "./platforms.js";
import { figuresOf } from "./row.js";
import type { SharedFigure } from "./shared-figure.js";
import { embedAddress, isPrivate, MODELS_SCRIPT, scriptFor } from "./site.js";
import type { LinkedFigure, Post } from "./snippets.js";
import { type ShareWords, shareWords } from "./words.js";

/** The best one first. Until Heatwalk is published, a platform that stores only pictures can show only the GIF. */
function routesOf({ routes, hosting }: Platform): Route[] {
  const all = Object.keys(routes) as Route[];
  return isPrivate() && !hosting ? [...new Set(["picture" as const, ...all])] : all;
}

/** A snippet's link is for a reader who has chosen to explore, in a theme of their own. */
const NOT_IN_LINK = ["id", "theme", "toolbar", "autoplay", "repeat", "variant", "inputs", "group"];

const STORE = "heatwalk-platform";

const lastPlatform = () =>
  stored("localStorage", STORE, (name) => (Object.hasOwn(PLATFORMS, name) ? (name as PlatformName) : undefined));

const penDigest = ({ keys, beside }: Post) =>
  digest(beside.length > 0 ? { ...keys, beside: JSON.stringify(beside.map((figure) => figure.keys)) } : keys);

interface Field {
  label: string;
  text: string;
  example: string;
  problem: string | undefined;
  type(text: string): void;
}

export class Guide {
  #name: PlatformName = lastPlatform() ?? "other";
  route: Route;

  constructor(
    readonly drafts: Drafts,
    readonly addresses: Addresses,
    readonly copier: Copier,
    readonly downloads: Downloads,
    readonly changed: () => void,
  ) {
    this.route = this.#bestRoute;
  }

  draw(shared: SharedFigure) {
    const words = shareWords[shared.lang];
    const platform = this.#platform;
    const routes = routesOf(platform);
    const choice = (name: PlatformName) =>
      html`<label><input type="radio" name="platform" value=${name} .checked=${name === this.#name}
        @change=${() => this.#choosePlatform(name)} />${words.platforms[name]}</label>`;
    const chooseRoute = (route: Route) => {
      this.route = route;
      this.changed();
    };
    const first = this.#hostsScript ? [this.#hostingStep(shared)] : [];
    const steps = [...first, ...this.#steps.map((step, at) => this.#step(shared, step, first.length + at + 1))];
    const note = this.route === "picture" && platform.routes.script ? undefined : platform.note;
    return html`<fieldset>
        <legend><h3>${words.where}</h3></legend>
        <div class="platforms">${(Object.keys(PLATFORMS) as PlatformName[]).map(choice)}</div>
      </fieldset>
      ${routes.length > 1 ? segments(words.route, words.routes, routes, this.route, chooseRoute) : nothing}
      ${this.#loadsScript && scriptFor(shared) === MODELS_SCRIPT ? html`<p class="note">${words.needsModels}</p>` : nothing}
      ${keyed(`${this.#name} ${this.route}`, html`<ol class=${steps.length > 1 ? "several" : ""}>${steps}</ol>`)}
      ${note ? html`<p class="note">${words.notes[note]}</p>` : nothing}`;
  }

  /** The field for the address of the writer's published copy of this site. */
  siteField(words: ShareWords, label: string) {
    return this.#addressField(words, "site", label, "https://…", this.addresses.site);
  }

  /** What turns a link into the text for a sentence of the post. Undefined where a link cannot drive the figure. */
  get inProse(): ((markup: string) => string) | undefined {
    const { inProse = (markup: string) => markup } = this.#platform;
    return (this.route === "script" && inProse) || undefined;
  }

  get #platform(): Platform {
    return PLATFORMS[this.#name];
  }

  get #loadsScript(): boolean {
    return this.route === "script" || this.route === "pen";
  }

  /** Whether the writer must first put the script where readers can reach it. */
  get #hostsScript(): boolean {
    return this.#loadsScript && !this.addresses.site.address;
  }

  get #steps(): Step[] {
    const steps = this.#platform.routes[this.route] ?? [];
    if (this.route === "iframe" && isPrivate()) return [{ instruction: "publish", control: "site" }, ...steps];
    return steps.filter(({ instruction }) => instruction !== "linkGif" || this.addresses.site.address);
  }

  get #bestRoute(): Route {
    const platform = this.#platform;
    const isHosted = this.addresses.site.address || (platform.routes.pen && this.#ownScript(MODELS_SCRIPT).address);
    return (isHosted ? (Object.keys(platform.routes) as Route[]) : routesOf(platform))[0] ?? "picture";
  }

  #choosePlatform(name: PlatformName): void {
    this.#name = name;
    this.route = this.#bestRoute;
    store("localStorage", STORE, name);
    this.changed();
  }

  /** The address of the writer's own copy of a script: as they typed it, or else the platform's usual one. */
  #ownScript(file: string): Reading {
    const { name, folder, takes } = this.#platform.hosting ?? OTHER_HOST;
    if (takes && this.addresses.typed(name).trim()) return this.addresses.script(name, file, takes === "path");
    return folder === undefined ? {} : { address: folder + file };
  }

  /** Undefined while the route lacks an address, so that no snippet points where readers cannot go. */
  #post(shared: SharedFigure): Post | undefined {
    const { keys } = shared;
    const site = this.addresses.site.address;
    const file = scriptFor(shared);
    const script = site ? new URL(file, site).href : this.#ownScript(file).address;
    if (this.#loadsScript ? !script : this.route === "iframe" && !site) return undefined;
    const figures = figuresOf(shared).map((figure) => ({
      ...figure,
      link: site && site + toHash(without(figure.keys, NOT_IN_LINK)),
    }));
    return {
      ...(figures.pop() as LinkedFigure),
      beside: figures,
      script: script ?? "",
      frame: site ? embedAddress(site, keys) : "",
      frameHeight: frameHeight(shared),
      root: this.#platform.root ?? "",
      picture: this.downloads.savedGif(shared),
      pen: penOf(this.drafts.identity.pen.address),
    };
  }

  #field({ label, text, example, problem, type }: Field) {
    const edit = (event: Event) => {
      type(valueIn(event));
      this.changed();
    };
    return html`<label class="address">${label}<input type="text" inputmode="url" autocomplete="off" autocapitalize="off"
        spellcheck="false" placeholder=${example} aria-invalid=${Boolean(problem)} .value=${live(text)} @input=${edit} /></label>
      ${problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing}`;
  }

  #addressField(words: ShareWords, name: string, label: string, example: string, { address, fault }: Reading) {
    const message = fault && words.local.faults[fault];
    const type = (text: string) => this.addresses.type(name, text);
    const field = { label, example, text: this.addresses.typed(name), type, problem: address ? undefined : message };
    return html`${this.#field(field)}${address && message ? html`<p class="note">${message}</p>` : nothing}`;
  }

  #hostingStep(shared: SharedFigure) {
    const words = shareWords[shared.lang];
    const { name, folder = "https://…/", takes } = this.#platform.hosting ?? OTHER_HOST;
    const file = scriptFor(shared);
    // The table check borrows from the larger script, which it looks for in the same folder.
    const checks = file !== MODELS_SCRIPT && (shared.keys.panel === "check" || shared.keys.toolbar === "full");
    return html`<li>
      <p>${words.hosting[name]} ${checks ? words.local.both : nothing}</p>
      ${this.downloads.button(shared, file, words.local.download(file))}
      ${checks ? this.downloads.button(shared, MODELS_SCRIPT, words.local.download(MODELS_SCRIPT)) : nothing}
      ${takes ? this.#addressField(words, name, words.local.script, folder + file, this.#ownScript(file)) : nothing}
    </li>`;
  }

  #penField(words: ShareWords, post: Post, isRefused: boolean) {
    const { pen } = this.drafts.identity;
    const text = pen.address;
    const isPen = penOf(text) !== undefined;
    const problem = isPen ? (isRefused ? words.penRefused : undefined) : text.trim() ? words.notPen : undefined;
    const type = (address: string) => {
      Object.assign(pen, { address, snippet: penDigest(post) });
      if (penOf(address)) this.drafts.publish();
    };
    const isOutdated = isPen && pen.snippet !== penDigest(post);
    return html`${this.#field({ label: words.pen, text, example: "https://codepen.io/editor/…", problem, type })}
      ${isOutdated ? html`<p class="warning" role="status">${words.penOutdated}</p>` : nothing}`;
  }

  #publish(shared: SharedFigure, post: Post): void {
    if (this.route === "pen") this.drafts.identity.pen.snippet = penDigest(post);
    if (this.#loadsScript) this.drafts.identity.copied = figuresOf(shared);
    this.drafts.publish();
  }

  #pictureControls(shared: SharedFigure, offersPng: boolean) {
    const [{ downloads }, words] = [this, shareWords[shared.lang].files];
    return html`${downloads.animationSettings(shared)}
      <div class="files">
        ${downloads.button(shared, "gif", words.getGif, true)}
        ${offersPng ? downloads.button(shared, "png", words.getPng) : nothing}
      </div>`;
  }

  #step(shared: SharedFigure, { instruction, code, control, isForSite }: Step, number: number) {
    const words = shareWords[shared.lang];
    const post = this.#post(shared);
    const text = post && code?.(post);
    const name = { field: words.steps[instruction], button: words.copyStep(number) };
    // The line that shows a pen does not hold the figure.
    const taken = post && !isForSite && control !== "pen" ? () => this.#publish(shared, post) : undefined;
    return html`<li>
      <p>${words.steps[instruction]}</p>
      ${control === "gif" || control === "pictures" ? this.#pictureControls(shared, control === "pictures") : nothing}
      ${control === "site" ? this.siteField(words, words.local.site) : nothing}
      ${control === "pen" && post ? this.#penField(words, post, !text) : nothing}
      ${code && !post ? html`<p class="note">${words.local.waiting}</p>` : nothing}
      ${code && post && !text && this.route === "picture" ? html`<p class="note">${words.awaitsGif}</p>` : nothing}
      ${text ? this.copier.draw(words, text, name, text.length > 120 ? 4 : 2, taken) : nothing}
    </li>`;
  }
}
