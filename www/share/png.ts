import { measureOn, paint } from "../board/paint.js";
import { defaultCanvasTheme } from "../ui/default-canvas-theme.js";
import { Poster, type Still } from "./poster.js";
import type { JobControl, SharedFigure } from "./shared-figure.js";

/** A canvas for the PNG and the GIF. */
export class PosterCanvas {
  readonly canvas = document.createElement("canvas");
  readonly ctx = this.canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;

  medium({ dark }: SharedFigure) {
    return { measure: measureOn(this.ctx), theme: defaultCanvasTheme(dark) };
  }

  draw(poster: Poster, still: Still): void {
    const { ratio } = poster.surface;
    const [width, height] = [Math.round(poster.width * ratio), Math.floor(poster.height * ratio)];
    if (this.canvas.width !== width) Object.assign(this.canvas, { width, height });
    this.ctx.setTransform(ratio, 0, 0, ratio, 0, 0);
    paint(this.ctx, poster.layOut(still));
  }
}

/** The step on show, at twice the pixels of a figure 600 wide. */
export function png(shared: SharedFigure, control: JobControl): Promise<Blob> {
  const own = new PosterCanvas();
  return Poster.of(shared, { ...own.medium(shared), width: 600, ratio: 2, hasPanel: true }, control, async (poster) => {
    own.draw(poster, await poster.stillOnShow());
    return new Promise((done, failed) =>
      own.canvas.toBlob((blob) => (blob ? done(blob) : failed(new Error("the canvas could not be read")))),
    );
  });
}
