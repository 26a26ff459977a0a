// Asks a solution for all that one picture shows. The live figure, the PNG and the GIF get their frames here.

import type { Frame, TableFrame } from "../board/frame.js";
import { Geometry, type Surface } from "../board/geometry.js";
import { hasRoomForText } from "../board/labels.js";
import { layOutPlain } from "../board/layout.js";
import { withNotes } from "../board/pointed.js";
import { type Heat, tintOf } from "../board/tint.js";
import { type Ends, placeHeat, viewportOf } from "../board/viewport.js";
import type { Task } from "../engine/slices.js";
import { latestCore } from "../engine/wasm.js";
import type { Area, Labels, Run, SceneInfo, Viewport } from "../generated/core.js";
import type { Answer, Solution } from "./solution.js";
import type { Look } from "./state.js";

/** The milliseconds of work that the core counts for each time that a task is advanced. */
const ADVANCE = 0.5;
/** Unasked, a residue stands under its value in tiles of at least this many pixels across and down. */
const RESIDUE_ROOM = [50, 32] as const;

export interface FrameRequest extends Pick<Frame, "theme" | "words" | "marks"> {
  look: Look;
  surface: Omit<Surface, "hasNotes">;
  visible: Area;
  ends: Ends | undefined;
}

export interface Assembled<F = Frame> {
  /** Undefined until there is enough to draw. */
  frame: F | undefined;
  /** Whether any of it is still being computed. */
  pending: boolean;
  /** Whether exact labels were asked for and are too large. */
  lacksExact: boolean;
}

declare module "../engine/wasm.js" {
  interface Core {
    /** For a core that has more to draw than a board's table. */
    assembleFrame?: typeof assembleFrame;
  }
}

/** As much of a frame as is known. Ask again when the solution changes. It throws if the core refuses the layer. */
export function assembleFrame(solution: Solution, request: FrameRequest): Assembled {
  const look = { ...request.look, cell: request.look.cell ?? request.marks?.subject };
  return (latestCore().assembleFrame ?? assembleTable)(solution, { ...request, look });
}

export function assembleTable(solution: Solution, request: FrameRequest): Assembled<TableFrame> {
  const { look, surface, visible, ends, theme, words, marks } = request;
  const { scene, terrain } = solution;
  const { step, labels } = look;
  const geometry = new Geometry({ ...surface, hasNotes: withNotes(look.marks).length > 0 }, scene, visible);
  const viewport = viewportOf(geometry, look.scale);
  const { area } = viewport;
  const heat = solution.ask("heat", [geometry.projection.stepsShown(step), viewport, ends], (run) =>
    heatTask(run, step, viewport, ends),
  );
  if (heat.error) throw heat.error;
  const exact = needsExact(labels, geometry) ? exactLabels(solution, look, area) : undefined;
  const residues = needsResidues(scene, labels, geometry)
    ? solution.ask("residues", [step, area], (run) => run.residueLabels(step, area))
    : undefined;
  return {
    frame: heat.value && {
      scene,
      terrain,
      step,
      surface,
      geometry,
      theme,
      words,
      tint: tintOf(heat.value, theme),
      labels: exact?.pending || (labels === "residue" && residues?.pending) ? "none" : labels,
      exact: exact?.value,
      residues: residues?.value,
      selected: look.cell,
      marks,
      pointed: look.marks,
      along: 1,
      layOut: layOutPlain,
    },
    pending: [heat, exact, residues].some((answer) => answer?.pending),
    lacksExact: Boolean(exact?.error ?? residues?.error),
  };
}

/** The same, once all of it is computed. */
export async function completeFrame(solution: Solution, request: FrameRequest, signal?: AbortSignal) {
  for (;;) {
    signal?.throwIfAborted();
    const { frame, pending, lacksExact } = assembleFrame(solution, request);
    if (frame && !pending) return { frame, lacksExact };
    await solution.nextAnswer(signal);
  }
}

function heatTask(run: Run, step: number, viewport: Viewport, ends?: Ends): Task<Heat> {
  const task = run.heat(step, viewport, ends?.low ?? 0, ends?.high ?? 0);
  return { advance: () => task.advance(), free: () => task.free(), result: () => placeHeat(task.result(), viewport) };
}

const needsExact = (labels: Labels, geometry: Geometry) =>
  (labels === "fraction" || labels === "paths") && hasRoomForText(geometry);

function exactLabels(solution: Solution, { step, labels }: Look, area: Area): Answer<string[]> {
  const measure = labels === "paths" ? "paths" : "chance";
  const cost = solution.ask("labels' cost", [step, labels], (run) => run.exactCost(measure, step));
  if (cost.pending) return { pending: true };
  const progress = (advances: number) => (advances * ADVANCE) / (cost.value ?? Infinity);
  return solution.ask("labels", [step, area, labels], (run) => run.exactLabels(measure, step, area), progress);
}

function needsResidues({ modulus }: SceneInfo, labels: Labels, geometry: Geometry): boolean {
  if (modulus === undefined || !hasRoomForText(geometry)) return false;
  return (
    labels === "residue" ||
    (labels === "auto" && geometry.across >= RESIDUE_ROOM[0] && geometry.down >= RESIDUE_ROOM[1])
  );
}
