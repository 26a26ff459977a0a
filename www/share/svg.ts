import "../pictures/install.js";
import { wholeArea } from "../board/crop.js";
import { visibleArea } from "../board/zoom.js";
import { PICTURE_KEYS, type Scene } from "../engine/key-table.js";
import { flat, type Keys, without } from "../engine/keys.js";
import { flatKeysOf } from "../engine/scene-keys.js";
import type { SolveOptions } from "../engine/solve.js";
import { call, load } from "../engine/wasm.js";
import { withRun } from "../engine/with-run.js";
import { nearestSlice } from "../figure/slice.js";
import { loopOf, sweepOf, trackOf } from "../figure/track.js";
import { langOf } from "../locale/lang.js";
import { solved } from "./poster.js";
import { animatedSvg, stillSvg } from "./svg-poster.js";

/**
 * The figure of some keys as SVG text. It needs no DOM. With `autoplay` it plays in a loop, without any script, unless
 * the reader prefers reduced motion.
 */
export async function svg(
  scene: Scene | Iterable<readonly [string, unknown]> = {},
  { signal = new AbortController().signal }: Pick<SolveOptions, "signal"> = {},
): Promise<string> {
  await load();
  const pairs = flatKeysOf(scene);
  const keys: Keys = Object.fromEntries(pairs.flatMap((name, at) => (at % 2 ? [] : [[name, pairs[at + 1] as string]])));
  // A fault in a key of the picture should not wait for the scene to be solved.
  withRun(keys, () => {});
  const control = { signal, progress() {} };
  let solution = await solved(without(keys, PICTURE_KEYS), control);
  const slice = nearestSlice(solution.scene);
  if (slice !== undefined) {
    solution.free();
    solution = await solved({ ...solution.keys, slice }, control);
  }
  try {
    const own = solution.scene;
    const given = call(() => solution.run.look(flat(keys)));
    const look = sweepOf(own, given) ? { ...given, step: own.steps } : given;
    const visible = visibleArea(look.zoom, wholeArea({ scene: own, look }));
    const shared = {
      keys,
      scene: own,
      look,
      visible,
      lang: langOf(keys.lang),
      dark: look.theme === "dark",
      marks: undefined,
    };
    const range = loopOf(own, look) ?? [0, trackOf(own, look).last];
    return await (look.autoplay ? animatedSvg(shared, range, control, solution) : stillSvg(shared, control, solution));
  } finally {
    solution.free();
  }
}
