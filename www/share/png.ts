import { Poster } from "./poster.js";
import type { Subject, Watch } from "./subject.js";

/** The step on show, at twice the pixels of a figure 600 wide. */
export function png(subject: Subject, watch: Watch): Promise<Blob> {
  return Poster.of(subject, { width: 600, ratio: 2 }, watch, async (poster) => {
    poster.draw({ ...(await poster.still(subject.look.step, subject.view)), marks: subject.marks });
    return new Promise((done, failed) =>
      poster.canvas.toBlob((blob) => (blob ? done(blob) : failed(new Error("the canvas could not be read")))),
    );
  });
}
