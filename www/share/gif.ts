// A range of steps as a looping GIF, with the live figure's motion between them.
import { GIFEncoder } from "gifenc";
import { ease, partWay } from "../board/motion.js";
import { projectionOf } from "../board/projection.js";
import { clamp } from "../board/tiles.js";
import { perform, type Task } from "../engine/slices.js";
import type { SceneInfo } from "../generated/core.js";
import { indexed, UNCHANGED } from "./palette.js";
import { Poster, type Still } from "./poster.js";
import type { JobControl, SharedFigure } from "./shared-figure.js";

const WIDTH = 440;
/** The most steps that a GIF shows, its stops. With the transitions between them, that is under 300 frames. */
export const MOST_STOPS = 61;
/** Milliseconds. The least that a step is shown for, so that nothing flashes, and the longer time of the last. */
const [LEAST_STEP_TIME, LAST_STEP_TIME] = [400, 2000];
/** The frames between two stops, and the milliseconds of each: for colours to blend, and for mass to travel. */
const [FADE, TRAVEL] = [
  { frames: 3, delay: 80 },
  { frames: 8, delay: 60 },
];
/** Once the file averages more bytes per move than this, its fades get fewer frames. */
const [BYTES_PER_MOVE, BRIEF_FADE] = [44_000, { frames: 2, delay: 100 }];
/** Each animated flow costs bytes in every frame, so only the first moves show them, and only if they are few. */
const [MOST_FLOWS, TRAVELLING_MOVES] = [32, 4];
/** GIF's code for drawing a frame over the one before. */
const KEEP = 1;

/** The steps from one stop to the next. It is even where the lit cells alternate, so that they do not flicker. */
export function strideOf(scene: SceneInfo, [from, to]: [number, number]): number {
  const stride = Math.max(1, Math.ceil((to - from) / (MOST_STOPS - 1)));
  return stride > 1 && scene.walk?.changesColour ? stride + (stride % 2) : stride;
}

function taskOf(work: Generator<void, void>): Task<void> {
  return { advance: () => Boolean(work.next().done), result() {}, free: () => work.return() };
}

/** A moment on the way from one stop to another. */
function tween(from: Still, to: Still, along: number): Still {
  const still = { ...partWay(from.tint, from.geometry.visible, to, along), caption: from.caption };
  if (still.tint === to.tint) return still;
  // Numbers on colours that change would be drawn anew in each frame, and make the file far larger.
  return { ...still, tint: { ...still.tint, heat: { ...to.tint.heat, values: new Float64Array() } } };
}

export function gif(shared: SharedFigure, range: [number, number], { signal, progress }: JobControl): Promise<Blob> {
  const { scene, look } = shared;
  const [first, last] = range;
  const { reusesTiles } = projectionOf(scene);
  const stride = strideOf(scene, range);
  const moves = Math.ceil((last - first) / stride);
  const stepTime = clamp(LEAST_STEP_TIME, Math.min(1000 / look.speed, 20_000 / moves), LAST_STEP_TIME);
  const solving = { signal, progress: (done: number) => progress(done / 4) };

  return Poster.of(shared, { width: WIDTH, ratio: 1 }, solving, async (poster) => {
    const encoder = GIFEncoder();
    const { width, height } = poster.canvas;
    let before: Uint32Array | undefined;
    /** The pixels of the last stop, with zero wherever a transition's coarser colours have been drawn since. */
    let intact: Uint32Array | undefined;

    function* encode(still: Still, delay: number): Generator<void, void> {
      poster.draw(still);
      yield;
      const pixels = new Uint32Array(poster.ctx.getImageData(0, 0, width, height).data.buffer);
      yield;
      const moving = still.along < 1;
      const { palette, indices } = yield* indexed(pixels, moving ? before : intact, still);
      const colorDepth = Math.max(2, Math.ceil(Math.log2(palette.length)));
      const overlay = { transparent: Boolean(before), transparentIndex: UNCHANGED, dispose: KEEP };
      encoder.writeFrame(indices, width, height, { palette, delay, colorDepth, ...overlay });
      yield;
      before = pixels;
      if (!moving) intact = pixels;
      else if (intact) for (let at = 0; at < indices.length; at++) if (indices[at] !== UNCHANGED) intact[at] = 0;
    }
    const add = (still: Still, delay: number) => perform(taskOf(encode(still, delay)), signal);
    const addTransition = async (from: Still, to: Still, { frames, delay }: typeof FADE) => {
      for (let frame = 1; frame <= frames; frame++) {
        const time = frame / (frames + 1);
        await add(tween(from, to, to.flows ? ease(time) : time), delay);
      }
    };

    const opening = await poster.still(first);
    let previous = opening;
    await add(opening, stepTime);
    for (let move = 1; move <= moves; move++) {
      const step = Math.min(first + move * stride, last);
      const still = await poster.still(step);
      const mayTravel = stride === 1 && move <= TRAVELLING_MOVES && stepTime >= 2 * LEAST_STEP_TIME && reusesTiles;
      const flows = mayTravel ? await perform(poster.solution.run.flows(previous.step), signal) : [];
      const travels = flows.length > 0 && flows.length <= MOST_FLOWS;
      const transition = travels ? TRAVEL : encoder.bytesView().length > BYTES_PER_MOVE * move ? BRIEF_FADE : FADE;
      await addTransition(previous, travels ? { ...still, flows } : still, transition);
      await add(still, step === last ? LAST_STEP_TIME : stepTime - transition.frames * transition.delay);
      previous = still;
      progress(0.25 + (0.75 * move) / moves);
    }
    if (moves > 0 && reusesTiles) await addTransition(previous, opening, FADE);
    encoder.finish();
    return new Blob([encoder.bytesView()], { type: "image/gif" });
  });
}
