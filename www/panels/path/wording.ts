// How a path is typed and told: by its moves on a board, and by its states in a model.
import { html, nothing } from "lit";
import type { Snapshot } from "../../figure/snapshot.js";
import type { Cell, Place, SceneInfo, Trail, Value } from "../../generated/core.js";
import { percentAndFraction, valueAndFraction } from "../../locale/numbers.js";
import { wide } from "../../locale/values.js";
import { lossOf } from "../../problems/model.js";
import { exampleOf, extended, notationOf, shortened } from "./notation.js";
import { stateWords } from "./state-words.js";
import { words } from "./words.js";

/** How a move that loses a model's walk is typed: what the model returns for it. */
const LOST = "None";

/** In all of these, a move to no place is the one that loses. */
interface Wording {
  label: string;
  example: string;
  unread(text: string, example: string): string;
  move(from: Place | undefined, to: Place | undefined): string;
  extended(text: string, trail: Trail, to: Place | undefined): string;
  shortened(text: string, trail: Trail): string;
  outcome(trail: Trail): unknown;
}

export function boardWording(snapshot: Snapshot, start: Cell): Wording {
  const { solution, scene, lang, place } = snapshot;
  const say = words[lang];
  const cellOf = (at: Place | undefined) => at?.cell ?? start;
  return {
    label: say.type,
    example: exampleOf(solution.run, scene, start),
    unread: say.unread,
    move: (from, to) => notationOf(scene).move(scene, cellOf(from), cellOf(to)),
    extended: (text, { places }, to) => extended(scene, text, cellOf(places.at(-1)), cellOf(to)),
    shortened: (text) => shortened(scene, text),
    outcome: (trail) => [
      scene.start ? nothing : html`<p class="note">${say.from(place(start))}</p>`,
      trail.places.length > 1 ? boardOutcome(snapshot, trail) : nothing,
    ],
  };
}

export function stateWording(snapshot: Snapshot, trail: Trail | undefined): Wording {
  const say = stateWords[snapshot.lang];
  return {
    label: say.type(snapshot.scene.model?.variables.map(snapshot.words.named).join(",") ?? ""),
    example: (trail?.next[0] ?? trail?.places.at(-1))?.state ?? "",
    unread: say.unread,
    move: (_from, to) => to?.state ?? LOST,
    extended: (_text, { typed }, to) => [...typed, to?.state ?? LOST].join(" "),
    shortened: (_text, { typed, unread }) => typed.slice(0, unread ? undefined : -1).join(" "),
    outcome: (trail) => stateOutcome(snapshot, trail),
  };
}

function boardOutcome({ scene, lang, place }: Snapshot, { places, fate, moves, weight, whole, cut }: Trail) {
  const say = words[lang];
  const row = (name: string, value: Value) =>
    html`<tr><th scope="row">${name}</th><td title=${value.exact ?? ""}>${percentAndFraction(wide(value).value, value.exact)}</td></tr>`;
  const last = places[moves]?.cell;
  return html`<p class="verdict">${(last && say.fate(moves, place(last))[fate]) ?? say.alive(moves)} ${cut ? say.cut : ""}</p>
    <table class="key">${moves < places.length - 1 ? row(say.chance(moves), weight) : nothing}${row(say.whole, whole)}</table>
    ${scene.ask === "value" ? nothing : html`<p class="note">${words[lang].counts[scene.ask]}</p>`}`;
}

function stateOutcome({ scene, lang, words: common }: Snapshot, trail: Trail) {
  const { places, fate, moves, weight, gains, gainsVary, score, impossible = "", cut } = trail;
  const say = stateWords[lang];
  const here = places.at(-1)?.state;
  const place = here && common.state(here);
  const to = impossible === LOST ? LOST : common.state(impossible);
  const row = (name: string, value: Value | undefined, kind: SceneInfo["layerKind"] = "number") =>
    value &&
    html`<tr><th scope="row">${name}</th><td title=${value.exact ?? nothing}>${valueAndFraction(wide(value), kind, value.exact)}</td></tr>`;
  const verdict = place
    ? say.fate(moves, place, to, lossOf(scene) === "stopped")[fate]
    : fate === "alive"
      ? say.pickStart
      : say.noStart(to);
  return html`<p class="verdict">${verdict} ${cut ? words[lang].cut : ""}</p>
    ${
      place && trail.typed.length > 0
        ? html`<table class="key">
          ${scene.ask === "paths" ? row(say.ways, weight, "count") : row(words[lang].whole, weight, "chance")}
          ${row(gainsVary ? say.averageGains : say.gains, gains)}${gains && !scene.model?.hasScore ? nothing : row(say.score, score)}
        </table>`
        : nothing
    }`;
}
