// Everything that one picture shows, and the order in which it is drawn.
import type { Area, Cell, Facts, Flow, Labels } from "../generated/core.js";
import type { FigureWords } from "../locale/figure.js";
import { drawAxes, drawLegend } from "./axes.js";
import { drawCells, drawLabels } from "./cells.js";
import type { Geometry } from "./geometry.js";
import { drawGround, drawStart } from "./ground.js";
import type { Ink } from "./ink.js";
import { drawFlows, drawMarks, type Marks } from "./marks.js";
import type { Tint } from "./tint.js";

export interface Frame {
  facts: Facts;
  /** The boxes of each kind of ground, at its number. */
  terrain: Area[][];
  step: number;
  geometry: Geometry;
  ink: Ink;
  words: FigureWords;
  tint: Tint;
  labels: Labels;
  /** For fractions and paths: a text for each tile of the heat. */
  exact?: string[] | undefined;
  selected?: Cell | undefined;
  marks?: Marks | undefined;
  /** How far the move into this step has come, from 0 to 1, and the mass that is on its way. */
  along: number;
  flows?: Flow[] | undefined;
}

export type Pen = CanvasRenderingContext2D;

export function drawFrame(pen: Pen, frame: Frame): void {
  const { left, top, width, height } = frame.geometry;
  pen.save();
  pen.textBaseline = "middle";
  pen.lineCap = pen.lineJoin = "round";
  drawAxes(pen, frame);
  drawLegend(pen, frame);
  pen.save();
  pen.beginPath();
  pen.rect(left, top, width, height);
  pen.clip();
  for (const draw of [drawCells, drawGround, drawStart]) {
    pen.save();
    draw(pen, frame);
    pen.restore();
  }
  const plates = drawLabels(pen, frame);
  pen.restore();
  drawFlows(pen, frame);
  drawMarks(pen, frame, plates);
  pen.restore();
}
