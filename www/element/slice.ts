// The backward view shows one slice of a model's states. These sliders choose it.

import { html, nothing } from "lit";
import { sliceKey } from "../figure/slice.js";
import type { Snapshot } from "../figure/snapshot.js";
import type { AxisInfo, StatePart } from "../generated/core.js";
import { drawnVariables, indexOn } from "../problems/model.js";
import { partsOf } from "../problems/states.js";
import { valueIn } from "../ui/menu.js";

/** `pending` is the key `slice` while its picture is still to come. The sliders follow that, and not the last picture. */
export function sliceControls(
  { scene, words }: Snapshot,
  pending: string | undefined,
  setSlice: (slice: string) => void,
) {
  const { model, view } = scene;
  // A slice in which there is no state hides none, and needs its sliders all the more.
  const isSliced = model?.hidesStates || model?.slice.some(({ held }) => held !== undefined);
  if (view !== "backward" || !model || !isSliced) return nothing;
  // With `place`, a variable need not be held. That is the slider's first stop.
  const first = drawnVariables(scene).length > 0 ? 0 : -1;

  const asked = partsOf(pending ?? "");
  const heldAt = ({ variable, values, held }: AxisInfo) =>
    values.find((value) => asked.includes(`${variable}=${value}`)) ?? held;
  const hold = (changed: AxisInfo, value: StatePart | undefined) =>
    setSlice(sliceKey(model.slice, (axis) => (axis === changed ? value : heldAt(axis))));
  const slider = (axis: AxisInfo) => {
    const [{ values }, variable, held] = [axis, words.named(axis.variable ?? ""), heldAt(axis)];
    return html`<label><span>${variable} = <b>${held ?? words.asked.anyValue}</b></span>
      <input type="range" min=${first} max=${values.length - 1} .value=${String(indexOn(axis, held))}
        aria-label=${variable} aria-valuetext=${held ?? words.asked.anyValue}
        @input=${(event: Event) => hold(axis, values[Number(valueIn(event))])} />
    </label>`;
  };
  const varying = model.slice.filter(({ values }) => values.length > 1);
  return html`<div class="controls slice" part="slice">${varying.map(slider)}</div>`;
}
