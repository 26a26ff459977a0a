// What a reader must be told in order to read the board's colours and numbers rightly.
import type { Frame } from "../board/frame.js";
import { projectionOf } from "../board/projection.js";
import type { Scale } from "../generated/core.js";
import { drawnVariables } from "../problems/model.js";

interface Drawing extends Pick<Frame, "scene" | "words"> {
  scale: Scale | undefined;
  /** Whether the author or a group has set the ends of the colour scale. */
  hasEnds: boolean;
  /** The cells that are drawn as one, down and across. */
  block?: readonly [number, number];
  /** Whether exact labels were asked for and are too large. */
  lacksExact?: boolean;
}

/** The most important first. */
export function pictureNotes({ scene, words, scale, hasEnds, block = [1, 1], lacksExact }: Drawing): string[] {
  const { model, view } = scene;
  const addsUp = model?.hidesStates && view === "forward" && drawnVariables(scene).length > 0;
  return [
    lacksExact && words.noExact,
    block[0] * block[1] > 1 && words.reduced(...block),
    addsUp && words.asked.addsUp(model.slice.map(({ variable = "" }) => words.named(variable)).join(", ")),
    !projectionOf(scene).reusesTiles && scale !== "fixed" && !hasEnds && words.ownScales,
  ].flatMap((note) => note || []);
}
