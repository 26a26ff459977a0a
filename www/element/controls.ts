// The player, and the options that `toolbar="full"` adds.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { CHOICES } from "../engine/key-table.js";
import { headlineOf, headlineText, timelineOf } from "../figure/headline.js";
import type { Snapshot } from "../figure/snapshot.js";
import { pictureOf, sweepOf, trackOf } from "../figure/track.js";
import type { Picture, ViewKey } from "../generated/core.js";
import { takesKey } from "../problems/problems.js";
import { jumpText } from "../problems/steps.js";
import { bars, ticks } from "../ui/bars.js";
import { iconButton } from "../ui/icons.js";
import { labelsFor, menu, scalesFor, valueIn, viewsFor } from "../ui/menu.js";

const SPEEDS = [0.5, 1, 2, 4, 10, 30, 120];

export function player(snapshot: Snapshot) {
  const { figure, scene, look, words, playing } = snapshot;
  const [{ stop: step, last }, sweep, { speed }] = [trackOf(scene, look), sweepOf(scene, look), look];
  const heights = sweep ? new Float64Array(last + 1) : (timelineOf(snapshot)?.heights ?? new Float64Array());
  const headline = headlineOf(snapshot);
  const seek = (name: "first" | "back" | "forward" | "last", to: number, available: boolean) =>
    iconButton(name, words.player[name], () => figure.goTo(to), available);
  const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
  const playOrPause = playing ? "pause" : "play";
  const toggle = iconButton(playOrPause, words.player[playOrPause], () => figure.toggle(), last > 0);
  const isSlim = look.variant !== "card";
  const allButtons = () => html`
      ${seek("first", 0, step > 0)}${seek("back", step - 1, step > 0)}${toggle}
      ${seek("forward", step + 1, step < last)}${seek("last", last, step < last)}
      <select class="speed" aria-label=${words.player.speed} title=${words.player.speed} @change=${(event: Event) => figure.choose({ speed: Number(valueIn(event)) })}>
        ${speeds.map((option) => html`<option value=${option} .selected=${live(option === speed)}>${Number(option.toPrecision(3))}×</option>`)}
      </select>`;
  return html`
    <div class="buttons">${isSlim ? toggle : allButtons()}</div>
    <div class="timeline" part="timeline">
      ${bars(heights, last, step)}${ticks(last, step, scene.fills || sweep ? undefined : jumpText(scene), isSlim, (stop) => sweep?.values[stop] ?? stop)}
      <input class="scrubber" type="range" min="0" max=${last} .value=${live(String(step))}
        .style=${`--steps:${last + 1}`}
        aria-label=${sweep ? words.named(sweep.name) : words.player.step}
        aria-valuetext="${sweep ? sweep.value : words.stepOf(step)}${headline ? `, ${headlineText(scene, headline)}` : ""}"
        @input=${(event: Event) => figure.goTo(Number(valueIn(event)))} />
    </div>`;
}

export function pictureMenu({ figure, scene, look, words }: Snapshot) {
  const [names, shown] = [words.options.picture, pictureOf(scene, look)];
  const hasDiagram = !scene.hasMemory && !scene.model?.readsTime;
  const option = (name: Picture) =>
    name === "auto" || (name === "diagram" && !hasDiagram)
      ? nothing
      : html`<option value=${name} .selected=${live(name === shown)}>${names[name]}</option>`;
  return html`<select aria-label=${names.name} title=${names.name} @change=${(event: Event) => figure.showPicture(valueIn(event) as Picture)}>
    ${CHOICES.picture.map(option)}
  </select>`;
}

export function options({ figure, scene, look, words }: Snapshot, setView: (view: ViewKey) => void) {
  const { view, labels, scale } = words.options;
  // From then on the picture is the reader's, which gives way to the table if it does not suit the view.
  const changeView = (value: ViewKey) => {
    figure.choose({ picture: look.picture });
    setView(value);
  };
  return html`
    ${takesKey(scene.problem, "view") ? menu(view, viewsFor(scene), scene.fills ? "fill" : scene.view, changeView) : nothing}
    ${menu(labels, labelsFor(scene), look.labels, (value) => figure.choose({ labels: value }))}
    ${menu(scale, scalesFor(scene), look.scale, (value) => figure.choose({ scale: value }))}`;
}
