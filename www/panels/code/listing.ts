import type { Line } from "./syntax.js";

/** A program for a scene, and how it names the scene's cells. */
export interface Listing {
  lines: Line[];
  /** The judge that takes it. */
  judge?: string;
  /** The scene as the program reads it, unless that is written into it. */
  input?: string;
  /** Whether a cell is a column alone. */
  flat?: boolean;
  /** Whether one table, without goals, holds every step. */
  shared?: boolean;
}
