// A range of steps as a looping GIF, with the live figure's motion between them.
import { GIFEncoder } from "gifenc";
import { isTable } from "../board/frame.js";
import { ease, partWay } from "../board/motion.js";
import { flows as movingMass } from "../board/overlay.js";
import { perform, type Task } from "../engine/slices.js";
import { GIF_WIDTHS, type GifWidth, gifLayout } from "./gif-size.js";
import { indexed, UNCHANGED } from "./palette.js";
import { PosterCanvas } from "./png.js";
import { Poster, type Still } from "./poster.js";
import type { JobControl, SharedFigure } from "./shared-figure.js";
import { LAST_STEP_TIME, LEAST_STEP_TIME, stopsOf } from "./stops.js";

export interface Animation {
  /** Its first and last step. */
  range: [number, number];
  width: GifWidth;
}

/** The frames between two stops, and the milliseconds of each: for colours to blend, and for mass to travel. */
const [FADE, TRAVEL] = [
  { frames: 2, delay: 100 },
  { frames: 8, delay: 60 },
];
/** Once a file of the smallest width averages more bytes per move than this, its fades get one frame. */
const [BYTES_PER_MOVE, BRIEF_FADE] = [40_000, { frames: 1, delay: 140 }];
/** Each animated flow costs bytes in every frame, so only the first moves show them, and only if they are few. */
const [MOST_FLOWS, TRAVELLING_MOVES] = [32, 4];
/** GIF's code for drawing a frame over the one before. */
const KEEP = 1;

function taskOf(work: Generator<void, void>): Task<void> {
  return { advance: () => Boolean(work.next().done), result() {}, free: () => work.return() };
}

/** A moment on the way from one stop to another. It keeps the words and the numbers of the first. */
function tween(from: Still, to: Still, along: number): Still {
  const arriving = partWay(from, to, along);
  if (!isTable(arriving) || !arriving.geometry.projection.reusesTiles) return { ...arriving, caption: from.caption };
  // A table on its way has only the new numbers, and only late in the move, so they would blink at every step.
  const leaving = { ...partWay(to, from, 1 - along), along: 1 };
  return { ...leaving, along, layOut: (measure) => [...leaving.layOut(measure), ...movingMass(arriving)] };
}

export function gif(
  shared: SharedFigure,
  { range, width }: Animation,
  { signal, progress }: JobControl,
): Promise<Blob> {
  const { stops, stepTime } = stopsOf(shared, range);
  const [[first, last], moves] = [range, stops.length - 1];
  const mostBytes = BYTES_PER_MOVE * (width / GIF_WIDTHS[0]);
  const solving = { signal, progress: (done: number) => progress(done / 4) };

  const canvas = new PosterCanvas();

  return Poster.of(shared, { ...canvas.medium(shared), ...gifLayout(shared, width) }, solving, async (poster) => {
    const encoder = GIFEncoder();
    let before: Uint32Array | undefined;
    /** The pixels of the last stop, with zero wherever a transition's coarser colours have been drawn since. */
    let intact: Uint32Array | undefined;

    function* encode(still: Still, delay: number): Generator<void, void> {
      canvas.draw(poster, still);
      const { height } = canvas.canvas;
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
    const fadeOn = (move: number) => (encoder.bytesView().length > mostBytes * move ? BRIEF_FADE : FADE);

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
      const transition = travels ? TRAVEL : fadeOn(move);
      await addTransition(previous, travels ? Object.assign({ flows }, still) : still, transition);
      await add(still, step === last ? LAST_STEP_TIME : stepTime - transition.frames * transition.delay);
      previous = still;
      progress(0.25 + (0.75 * move) / moves);
    }
    if (moves > 0 && reusesTiles) await addTransition(previous, opening, fadeOn(moves));
    encoder.finish();
    return new Blob([encoder.bytesView()], { type: "image/gif" });
  });
}
