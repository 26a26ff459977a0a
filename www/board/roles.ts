// Where a model's walk is done, and which of its cells score.
import type { Area } from "../generated/core.js";
import { group, type Item } from "./display-list.js";
import { DONE, MISSES, SCORES } from "./flags.js";
import type { TableFrame } from "./frame.js";
import { SIGN_PITCH, signs, texture } from "./ground.js";
import { boxesOf, GOAL, PIT } from "./tiles.js";
import type { Heat } from "./tint.js";

/** Sides of tiles, with four numbers for each: the column and row of one end, and then of the other. */
type Edges = Float64Array;

interface Roles {
  done: Area[];
  /** Round the cells whose states all score, and round those where only some do. */
  outlines: [Edges, Edges];
}

/** Outlines round smaller blocks than this many pixels would hide the heat, if there are many. */
const [OUTLINE_PITCH, FEW_EDGES] = [5, 4000];

const known = new WeakMap<Uint8Array, Roles>();

function rolesOf({ flags, rows, cols, area, block }: Heat): Roles {
  const found = known.get(flags);
  if (found) return found;
  const edgesOf = (inside: (flags: number) => boolean) => {
    const has = (row: number, col: number) => col >= 0 && col < cols && inside(flags[row * cols + col] ?? 0);
    const edges: number[] = [];
    for (let row = 0; row <= rows; row++) {
      for (let col = 0; col <= cols; col++) {
        const [top, left, here] = [area.top + row * block[0], area.left + col * block[1], has(row, col)];
        if (here !== has(row - 1, col)) edges.push(left, top, left + block[1], top);
        if (here !== has(row, col - 1)) edges.push(left, top, left, top + block[0]);
      }
    }
    return new Float64Array(edges);
  };
  // A block of several cells is outlined if any of them scores.
  const partly = block[0] * block[1] > 1 ? 0 : MISSES;
  const stops = flags.map((own) => own & DONE);
  const roles: Roles = {
    done: boxesOf(stops, cols, DONE).map((box) => ({
      top: area.top + box.top * block[0],
      left: area.left + box.left * block[1],
      rows: box.rows * block[0],
      cols: box.cols * block[1],
    })),
    outlines: [
      edgesOf((own) => (own & (SCORES | partly)) === SCORES),
      partly ? edgesOf((own) => (own & (SCORES | partly)) > MISSES) : new Float64Array(),
    ],
  };
  known.set(flags, roles);
  return roles;
}

export function done(frame: TableFrame): Item[] {
  if (!frame.scene.model?.hasDone) return [];
  const { done } = rolesOf(frame.tint.heat);
  return frame.geometry.pitch < SIGN_PITCH ? texture(frame, PIT, done) : signs(frame, GOAL, done);
}

export function scoring({ scene, geometry, theme, tint }: TableFrame): Item[] {
  if (!scene.model?.showsScore) return [];
  const { left, top, width, height, gap, pitch } = geometry;
  const outlines = rolesOf(tint.heat).outlines.map(
    (edges, isPartial): Item => ({
      kind: "lines",
      ends: edges.map((place, at) => (at % 2 ? geometry.y(place) : geometry.x(place)) - gap / 2),
      stroke: { colour: theme.text, width: pitch < 12 ? 1 : 2, dashes: isPartial ? [2, 5] : [] },
      opacity: pitch < OUTLINE_PITCH && edges.length / 4 > FEW_EDGES ? 0.25 : 1,
    }),
  );
  return [group(outlines, { clip: [[left - 3, top - 3, width + 5, height + 5]] })];
}

/** Whether the picture has cells where only some of the states score. */
export const scoresPartly = (heat: Heat) => rolesOf(heat).outlines[1].length > 0;
