// The values at which the backward view holds a model's variables that are not drawn.
import type { AxisInfo, Integer, SceneInfo } from "../generated/core.js";

/** The key `slice` that holds each variable at `heldAt` its axis. */
export function sliceKey(axes: AxisInfo[], heldAt: (axis: AxisInfo) => Integer | undefined): string {
  return axes.flatMap((axis) => (heldAt(axis) === undefined ? [] : `${axis.variable}=${heldAt(axis)}`)).join(",");
}

function nearestValue({ values, held }: AxisInfo): Integer | undefined {
  if (held === undefined) return undefined;
  const distance = (value: Integer) => Math.abs(Number(BigInt(value) - BigInt(held)));
  return [...values].reduce((best, value) => (distance(value) < distance(best) ? value : best));
}

/** If a variable is held at a value that it never has, the key of the nearest slice in which it has one. */
export function nearestSlice({ model, view }: SceneInfo): string | undefined {
  if (!model || view !== "backward") return undefined;
  return model.slice.some((axis) => nearestValue(axis) !== axis.held) ? sliceKey(model.slice, nearestValue) : undefined;
}
