// Everything that one picture shows.
import type { Area, Cell, Decision, Flow, Labels, Mark, SceneInfo } from "../generated/core.js";
import type { SceneWords } from "../problems/scene-words.js";
import type { CanvasTheme } from "./canvas-theme.js";
import type { Geometry } from "./geometry.js";
import type { Marks } from "./marks.js";
import type { Tint } from "./tint.js";

export interface Frame {
  scene: SceneInfo;
  /** The boxes of each kind of ground, at its number. */
  terrain: Area[][];
  step: number;
  geometry: Geometry;
  theme: CanvasTheme;
  words: SceneWords;
  tint: Tint;
  labels: Labels;
  /** For fractions and paths: a text for each tile of the heat. */
  exact?: string[] | undefined;
  /** The same for residues. */
  residues?: string[] | undefined;
  decisions?: Decision[] | undefined;
  selected?: Cell | undefined;
  marks?: Marks | undefined;
  /** What the author points at. */
  pointed?: readonly Mark[] | undefined;
  /** How far the move into this step has come, from 0 to 1, and the mass that is on its way. */
  along: number;
  flows?: Flow[] | undefined;
  hidesLegend?: boolean;
}

/** A frame's board and colours, without any of its values. */
export function withoutValues({ scene, terrain, step, geometry, theme, words, tint, along }: Frame): Frame {
  return { scene, terrain, step, geometry, theme, words, tint, along, labels: "none", hidesLegend: true };
}
