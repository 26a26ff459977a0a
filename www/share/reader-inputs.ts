// The controls that the writer gives to the reader, which make the key `inputs`.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { HeatwalkError } from "../engine/error.js";
import { DEFAULTS, PROBLEM_KEYS } from "../engine/key-table.js";
import { flat, type Keys, sceneOf } from "../engine/keys.js";
import { call } from "../engine/wasm.js";
import { validate } from "../generated/core.js";
import { keyWords } from "../locale/keys.js";
import { valueIn } from "../ui/menu.js";
import type { Drafts } from "./drafts.js";
import type { SharedFigure } from "./shared-figure.js";
import { storyWords } from "./story-words.js";

type Ends = [least: string, most: string];

/** An entry of the key. A slider has ends, as they are typed. */
interface Entry {
  name: string;
  ends?: Ends | undefined;
}

/** The keys that are offered, where the problem has them. */
const KEYS = ["size", "depth", "steps", "rain", "start", "odds", "moves", "edge", "rule"] as const;
/** The ends of a key's slider, unless the scene's own value lies outside them. */
const USUAL_ENDS: Record<string, [number, number]> = { size: [3, 12], depth: [1, 30], steps: [1, 30] };
const ROBOT_STEPS: [number, number] = [1, 14];

/** As the core reads the key, but it keeps an entry that is only half typed. */
function entriesOf(text: string): Entry[] {
  const items = text.replace(/\s*(=|~|\.\.)\s*(?![\s\p{L}_])/gu, "$1").match(/[^\s,;]+/g) ?? [];
  return items.map((item) => {
    const [name = "", range] = item.split("=");
    const [least = "", most = ""] = range?.split(range.includes("~") ? "~" : "..") ?? [];
    return { name, ends: range === undefined ? undefined : [least, most] };
  });
}

/** A draft has `~` between the ends, since `..` could not be told from the point of a half-typed `0.`. */
const draftText = ({ name, ends }: Entry) => (ends ? `${name}=${ends.join("~")}` : name);

const keyText = ({ name, ends }: Entry) =>
  ends ? `${name}=${ends.map((end) => end.replace(/\.+$/, "")).join("..")}` : name;

function isScene(keys: Keys): boolean {
  try {
    call(() => validate(flat(keys)));
    return true;
  } catch (error) {
    if (error instanceof HeatwalkError) return false;
    throw error;
  }
}

/** What may be offered, each with its value in the scene. A parameter that follows from others is not. */
function valuesOf({ scene, keys }: SharedFigure): Map<string, string> {
  const isLiteral = (text = "") => /^[-\d\s.,/()[\]]+$/.test(text);
  const parameters = scene.model?.parameters.filter(({ text }) => isLiteral(text)) ?? [];
  const values = new Map(parameters.map(({ name, text = "" }) => [name, text.trim()]));
  for (const name of KEYS) {
    const text = PROBLEM_KEYS[scene.problem].includes(name) && (keys[name] ?? DEFAULTS[scene.problem][name]);
    if (text) values.set(name, text);
  }
  if (scene.endless) values.delete("steps");
  return values;
}

/** Undefined if the value is not one number, so that the reader types or chooses it. */
function endsFor({ scene, keys }: SharedFigure, name: string, text: string): Ends | undefined {
  if (name === "rain" && !scene.model) return ["0%", "100%"];
  const [, top, bottom = "1"] = /^(-?[\d.]+)(?:\s*\/\s*([1-9]\d*))?$/.exec(text) ?? [];
  const value = Number(top) / Number(bottom);
  if (Number.isNaN(value)) return undefined;
  const far = Math.ceil(2 * Math.abs(value));
  if (/[./]/.test(text)) return value >= 0 && value <= 1 ? ["0", "1"] : [value < 0 ? `-${far}.0` : "0.0", `${far}.0`];
  if (scene.model) return [String(value < 0 ? -far : Math.min(1, value)), String(Math.max(10, far))];
  const [low, high] = scene.problem === "robot" ? ROBOT_STEPS : (USUAL_ENDS[name] ?? [value, far]);
  // A smaller board may not hold the start or the walls.
  let least = Math.min(low, value);
  while (least < value && !isScene({ ...sceneOf(keys), [name]: String(least) })) least++;
  return [String(least), String(Math.max(high, value, least + 1))];
}

export class ReaderInputs {
  constructor(
    readonly drafts: Drafts,
    /** Why the core refuses this value of `inputs`, if it does. */
    readonly problemWith: (inputs: string) => string | undefined,
    readonly changed: () => void,
  ) {}

  get #entries(): Entry[] {
    return entriesOf(this.drafts.settings.inputs);
  }

  /** The key `inputs`, without the entries that have a fault. */
  get text(): string {
    return this.#entries
      .map(keyText)
      .filter((text) => !this.problemWith(text))
      .join(" ");
  }

  #set(entries: Entry[]): void {
    this.drafts.settings.inputs = entries.map(draftText).join(" ");
    this.changed();
  }

  draw(shared: SharedFigure) {
    const { scene, lang } = shared;
    const [entries, values] = [this.#entries, valuesOf(shared)];
    const names = new Set([...values.keys(), ...entries.map(({ name }) => name)]);
    if (names.size === 0) return nothing;
    const labels: Record<string, { name: string } | undefined> = scene.model ? {} : keyWords[lang];
    const labelOf = (name: string) => labels[name]?.name ?? name;
    const choice = (name: string) => {
      const isChosen = entries.some((entry) => entry.name === name);
      const toggle = () => {
        const others = this.#entries.filter((entry) => entry.name !== name);
        this.#set(isChosen ? others : [...others, { name, ends: endsFor(shared, name, values.get(name) ?? "") }]);
      };
      return html`<label class="box"><input type="checkbox" .checked=${live(isChosen)} @change=${toggle} />${labelOf(name)}</label>`;
    };
    return html`<fieldset class="reader-inputs">
      <legend>${storyWords[lang].inputs.name}</legend>
      <div class="boxes">${repeat(names, (name) => name, choice)}</div>
      ${entries.map((entry, at) => this.#drawEntry(shared, entry, at, labelOf(entry.name)))}
    </fieldset>`;
  }

  #drawEntry({ lang }: SharedFigure, entry: Entry, at: number, label: string) {
    const words = storyWords[lang].inputs;
    const { name, ends } = entry;
    const problem = this.problemWith(name) ?? (this.problemWith(keyText(entry)) && words.badEnds);
    const field = (end: 0 | 1, fieldName: string) => {
      const edit = (event: Event) => {
        const typed: Ends = [ends?.[0] ?? "", ends?.[1] ?? ""];
        // A phone's keypad may have a comma for its decimal point.
        typed[end] = valueIn(event)
          .replace(",", ".")
          .replace(/[^-\d./%]/g, "");
        this.#set(this.#entries.map((other, place) => (place === at ? { name, ends: typed } : other)));
      };
      return html`<input type="text" autocomplete="off" aria-label=${fieldName} aria-invalid=${Boolean(problem)}
        .value=${live(ends?.[end] ?? "")} @input=${edit} />`;
    };
    return html`${ends ? html`<div class="ends"><span>${label}</span>${field(0, words.least(label))}<span>${words.to}</span>${field(1, words.most(label))}</div>` : nothing}
      ${problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing}`;
  }
}
