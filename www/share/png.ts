import { sceneWords } from "../problems/scene-words.js";
import type { Footnote } from "./footnotes.js";
import { Poster } from "./poster.js";
import type { JobControl, SharedFigure } from "./shared-figure.js";
import { shareWords } from "./words.js";

/** The key to the numbers of another step, which an open panel writes into dashed cells and a picture has no panel to explain. */
function keyTo({ marks, scene, look, lang }: SharedFigure): Footnote[] {
  const step = marks?.boxes?.find(({ style, text }) => style === "dashed" && text)?.at.step ?? look.step;
  if (step === look.step) return [];
  const sentence = shareWords[lang].picture[step < look.step ? "earlier" : "later"];
  return [{ sign: "dashed", text: sentence(sceneWords(scene, lang).when(step)) }];
}

/** The step on show, at twice the pixels of a figure 600 wide. */
export function png(shared: SharedFigure, control: JobControl): Promise<Blob> {
  return Poster.of(shared, { width: 600, ratio: 2, footnotes: keyTo(shared) }, control, async (poster) => {
    const { look, marks } = shared;
    poster.draw(await poster.still(look.step, marks, look.zoom.factor > 1 ? shared.visible : undefined));
    return new Promise((done, failed) =>
      poster.canvas.toBlob((blob) => (blob ? done(blob) : failed(new Error("the canvas could not be read")))),
    );
  });
}
