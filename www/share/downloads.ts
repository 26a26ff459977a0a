// The files that the dialog offers, made one at a time.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { loopOf, trackOf } from "../figure/track.js";
import { count } from "../locale/numbers.js";
import { menu, valueIn } from "../ui/menu.js";
import type { Drafts } from "./drafts.js";
import { type FigureFile, nameOf } from "./file-names.js";
import { type Animation, gif } from "./gif.js";
import { defaultGifWidth, GIF_WIDTHS, type GifWidth } from "./gif-size.js";
import { layers, MOST_NUMBERS, numbersIn, TooLarge } from "./layers.js";
import { offlinePage, scriptFile } from "./offline.js";
import type { Route } from "./platforms.js";
import { png } from "./png.js";
import type { JobControl, SharedFigure } from "./shared-figure.js";
import type { scriptFor } from "./site.js";
import { MOST_STOPS, strideOf } from "./stops.js";
import { animatedSvg, stillSvg } from "./svg-poster.js";
import { shareWords } from "./words.js";

const KINDS: FigureFile[] = ["html", "png", "svg", "gif", "animated.svg", "csv", "json"];
type Script = ReturnType<typeof scriptFor>;
type Kind = FigureFile | Script;

const SHOWN_IN_POST: Kind[] = ["html", "png", "gif", "svg", "animated.svg"];

const isScript = (kind: Kind): kind is Script => kind.endsWith(".js");

const sizeOf = ({ size }: Blob) => (size < 1e6 ? `${Math.ceil(size / 1e3)} kB` : `${(size / 1e6).toFixed(1)} MB`);

function save(blob: Blob, download: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download }).click();
  // Safari reads it only once the reader has allowed the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export class Downloads {
  /** The names of the files that have been downloaded. */
  readonly #saved = new Set<string>();
  #job: { name: string; percent: number; stop: AbortController; opener: HTMLElement } | undefined;
  #outcome = "";

  constructor(
    readonly drafts: Drafts,
    readonly changed: () => void,
  ) {}

  reset(): void {
    this.#outcome = "";
  }

  cancel(): void {
    this.#job?.stop.abort();
  }

  #rangeTexts({ scene, look }: SharedFigure): string[] {
    return (loopOf(scene, look) ?? [0, trackOf(scene, look).last]).map(
      (step, end) => this.drafts.settings.range[end] ?? String(step),
    );
  }

  #width(shared: SharedFigure): GifWidth {
    return this.drafts.settings.gifWidth ?? defaultGifWidth(shared);
  }

  /** Undefined while what is typed is not a range of the scene. */
  animation(shared: SharedFigure): Animation | undefined {
    const [from = NaN, to = NaN] = this.#rangeTexts(shared).map((text) =>
      /^\s*\d+\s*$/.test(text) ? Number(text) : NaN,
    );
    const isRange = from <= to && to <= trackOf(shared.scene, shared.look).last;
    return isRange ? { range: [from, to], width: this.#width(shared) } : undefined;
  }

  /** The name of the figure's GIF, if the writer has downloaded it as it is now. */
  savedGif(shared: SharedFigure): string | undefined {
    const name = this.#fileName(shared, "gif");
    return this.#saved.has(name) ? name : undefined;
  }

  #fileName(shared: SharedFigure, kind: Kind): string {
    return isScript(kind) ? kind : nameOf(shared, kind, this.animation(shared));
  }

  button(shared: SharedFigure, kind: Kind, label: string, isPrimary = false) {
    const make = this.#job ? undefined : this.#maker(shared, kind);
    const press = (event: Event) => make && this.#run(shared, kind, make, event.currentTarget as HTMLElement);
    return html`<button type="button" class=${isPrimary ? "primary" : ""} aria-disabled=${!make} @click=${press}>${label}</button>`;
  }

  /** On the GIF's route, the animation's settings stand in its steps instead. */
  draw(shared: SharedFigure, route: Route) {
    const words = shareWords[shared.lang].files;
    const numbers = numbersIn(shared.scene);
    return html`<h3>${words.name}</h3>
      <div class="files">${KINDS.map((kind) => this.button(shared, kind, words[kind]))}</div>
      ${numbers > MOST_NUMBERS ? html`<p class="note">${words.tooMany(count(numbers), count(MOST_NUMBERS))}</p>` : nothing}
      ${route === "picture" ? nothing : this.animationSettings(shared)}`;
  }

  animationSettings(shared: SharedFigure) {
    const { scene, look, lang } = shared;
    const words = shareWords[lang].files;
    const range = this.animation(shared)?.range;
    const stride = range ? strideOf(scene, range) : 1;
    const field = (label: string, end: number) => {
      const edit = (event: Event) => {
        this.drafts.settings.range[end] = valueIn(event);
        this.changed();
      };
      return html`<label>${label}<input type="text" inputmode="numeric" autocomplete="off" .value=${live(this.#rangeTexts(shared)[end] ?? "")}
        aria-invalid=${!range} @input=${edit} /></label>`;
    };
    const widths = Object.fromEntries(GIF_WIDTHS.map((width) => [width, `${width} px`]));
    const chooseWidth = (width: string) => {
      this.drafts.settings.gifWidth = Number(width) as GifWidth;
      this.changed();
    };
    return html`<div class="animation">
        ${[words.from, words.to].map(field)}
        ${menu({ ...widths, name: words.width }, Object.keys(widths), String(this.#width(shared)), chooseWidth)}
      </div>
      ${range ? nothing : html`<p class="problem" role="alert">${words.badRange(trackOf(scene, look).last)}</p>`}
      ${stride > 1 ? html`<p class="note">${words.skips(MOST_STOPS, stride)}</p>` : nothing}`;
  }

  /** The file under way, or what became of the last. */
  status({ lang }: SharedFigure) {
    const [job, words] = [this.#job, shareWords[lang].files];
    const text = job ? words.making(job.name) : this.#outcome;
    return html`<div class="status ${text ? "" : "spoken"}">
      <p role="status">${text}</p>
      ${
        job
          ? html`<progress max="100" value=${job.percent} aria-label=${text}></progress>
            <button type="button" @click=${() => this.#cancelByButton()}>${words.cancel}</button>`
          : nothing
      }
    </div>`;
  }

  /** The Cancel button is about to disappear, so the focus returns to the button that started the job. */
  #cancelByButton(): void {
    this.#job?.opener.focus();
    this.cancel();
  }

  /** What makes this kind of file. Undefined if the scene is too large for it, or the range is bad. */
  #maker(shared: SharedFigure, kind: Kind): ((control: JobControl) => Promise<Blob>) | undefined {
    if (isScript(kind)) return () => scriptFile(kind);
    if (kind === "html") return () => offlinePage(shared);
    if (kind === "png") return (control) => png(shared, control);
    const asFile = async (text: Promise<string>) => new Blob([await text], { type: "image/svg+xml" });
    if (kind === "svg") return (control) => asFile(stillSvg(shared, control));
    if (kind === "csv" || kind === "json")
      return numbersIn(shared.scene) > MOST_NUMBERS ? undefined : (control) => layers(shared, kind, control);
    const animation = this.animation(shared);
    if (!animation) return undefined;
    return (control) =>
      kind === "gif" ? gif(shared, animation, control) : asFile(animatedSvg(shared, animation.range, control));
  }

  async #run(
    shared: SharedFigure,
    kind: Kind,
    make: (control: JobControl) => Promise<Blob>,
    opener: HTMLElement,
  ): Promise<void> {
    const words = shareWords[shared.lang].files;
    const job = { name: this.#fileName(shared, kind), percent: 0, stop: new AbortController(), opener };
    const { signal } = job.stop;
    const progress = (done: number) => {
      if (100 * done < job.percent + 1) return;
      job.percent = Math.floor(100 * done);
      this.changed();
    };
    this.#job = job;
    this.changed();
    try {
      const blob = await make({ signal, progress });
      signal.throwIfAborted();
      save(blob, job.name);
      this.#saved.add(job.name);
      if (SHOWN_IN_POST.includes(kind)) this.drafts.publish();
      this.#outcome = words.saved(job.name, sizeOf(blob));
    } catch (error) {
      if (signal.aborted) this.#outcome = words.cancelled;
      else if (error instanceof TooLarge) this.#outcome = words.tooLarge(job.name);
      else {
        this.#outcome = words.failed(job.name);
        console.error(error);
      }
    }
    this.#job = undefined;
    this.changed();
  }
}
