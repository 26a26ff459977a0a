// The order in which a picture is drawn.
import { drawAxes } from "./axes.js";
import { drawCells, drawLabels } from "./cells.js";
import type { Frame } from "./frame.js";
import { drawGround, drawStart } from "./ground.js";
import { drawLegend } from "./legend.js";
import { modelMarks } from "./model-marks.js";
import { drawFlows, drawMarks } from "./overlay.js";
import { drawBadges, drawOutlines } from "./pointed.js";

type Part<T> = (ctx: CanvasRenderingContext2D, frame: Frame) => T;

export function drawFrame(ctx: CanvasRenderingContext2D, frame: Frame, { hasLegend = true } = {}): void {
  const { left, top, width, height, surface } = frame.geometry;
  /** Draws a part, and leaves the context as it was. */
  const apart = <T>(draw: Part<T>): T => {
    ctx.save();
    const result = draw(ctx, frame);
    ctx.restore();
    return result;
  };
  const onBoard = <T>(draw: Part<T>): T =>
    apart(() => {
      ctx.beginPath();
      ctx.rect(left, top, width, height);
      ctx.clip();
      return draw(ctx, frame);
    });
  const ofModel = frame.scene.model && modelMarks();

  ctx.save();
  ctx.textBaseline = "middle";
  ctx.lineCap = ctx.lineJoin = "round";
  drawAxes(ctx, frame);
  if (hasLegend && surface.variant !== "board") drawLegend(ctx, frame);
  onBoard(drawCells);
  drawOutlines(ctx, frame);
  ctx.textAlign = "left";
  for (const draw of [drawGround, ofModel?.drawDone, drawStart, ofModel?.drawDecisions]) if (draw) onBoard(draw);
  const labels = onBoard(drawLabels);
  ofModel?.drawScoring(ctx, frame);
  drawFlows(ctx, frame);
  const textBoxes = apart(() => drawMarks(ctx, frame, labels));
  drawBadges(ctx, frame, textBoxes);
  ctx.restore();
}
