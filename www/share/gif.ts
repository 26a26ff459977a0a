// A range of steps as a looping GIF, with the live figure's motion between them.
import { GIFEncoder } from "gifenc";
import { isTable } from "../board/frame.js";
import { ease, partWay } from "../board/motion.js";
import { perform, type Task } from "../engine/slices.js";
import { indexed, UNCHANGED } from "./palette.js";
import { PosterCanvas } from "./png.js";
import { Poster, type Still } from "./poster.js";
import type { JobControl, SharedFigure } from "./shared-figure.js";
import { LAST_STEP_TIME, LEAST_STEP_TIME, stopsOf } from "./stops.js";

const WIDTH = 440;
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

function taskOf(work: Generator<void, void>): Task<void> {
  return { advance: () => Boolean(work.next().done), result() {}, free: () => work.return() };
}

/** A moment on the way from one stop to another. */
function tween(from: Still, to: Still, along: number): Still {
  const still = { ...partWay(from, to, along), caption: from.caption };
  if (!isTable(still) || !isTable(to) || still.tint === to.tint) return still;
  // Numbers on colours that change would be drawn anew in each frame, and make the file far larger.
  return Object.assign(still, { tint: { ...still.tint, heat: { ...to.tint.heat, values: new Float64Array() } } });
}

export function gif(shared: SharedFigure, range: [number, number], { signal, progress }: JobControl): Promise<Blob> {
  const { stops, stepTime } = stopsOf(shared, range);
  const [[first, last], moves] = [range, stops.length - 1];
  const solving = { signal, progress: (done: number) => progress(done / 4) };

  const canvas = new PosterCanvas();

  return Poster.of(shared, { ...canvas.medium(shared), width: WIDTH, ratio: 1 }, solving, async (poster) => {
    const encoder = GIFEncoder();
    const { width, height } = poster;
    let before: Uint32Array | undefined;
    /** The pixels of the last stop, with zero wherever a transition's coarser colours have been drawn since. */
    let intact: Uint32Array | undefined;

    function* encode(still: Still, delay: number): Generator<void, void> {
      canvas.draw(poster, still);
      yield;
      const pixels = new Uint32Array(canvas.ctx.getImageData(0, 0, width, height).data.buffer);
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
        await add(tween(from, to, frames === TRAVEL.frames ? ease(time) : time), delay);
      }
    };

    const opening = await poster.stillAt(first);
    const reusesTiles = !isTable(opening) || opening.geometry.projection.reusesTiles;
    let previous = opening;
    await add(opening, stepTime);
    for (let move = 1; move <= moves; move++) {
      const step = stops[move] as number;
      const still = await poster.stillAt(step);
      const mayTravel =
        still.step === previous.step + 1 && move <= TRAVELLING_MOVES && stepTime >= 2 * LEAST_STEP_TIME && reusesTiles;
      const flows = mayTravel && isTable(still) ? await perform(poster.solution.run.flows(previous.step), signal) : [];
      const travels = isTable(still) ? flows.length > 0 && flows.length <= MOST_FLOWS : mayTravel;
      const transition = travels ? TRAVEL : encoder.bytesView().length > BYTES_PER_MOVE * move ? BRIEF_FADE : FADE;
      await addTransition(previous, travels ? Object.assign({ flows }, still) : still, transition);
      await add(still, step === last ? LAST_STEP_TIME : stepTime - transition.frames * transition.delay);
      previous = still;
      progress(0.25 + (0.75 * move) / moves);
    }
    if (moves > 0 && reusesTiles) await addTransition(previous, opening, FADE);
    encoder.finish();
    return new Blob([encoder.bytesView()], { type: "image/gif" });
  });
}
