// A diagram's links: which there are, and where each one runs.
import { type Item, type Point, path, type Stroke } from "../board/display-list.js";
import type { Frame } from "../board/frame.js";
import { clamp } from "../board/tiles.js";
import type { Diagram, Transition } from "../generated/core.js";
import { type Arc, arrow, cross, distance, loop, pointOn, towards } from "./arcs.js";
import { isSpare } from "./chart.js";
import { type Outline, type Placement, place, type Spur } from "./placement.js";
import { workingHeight } from "./working.js";

/** Where more states than this can lose, each has a cross of its own, since edges to one node would hide the rest. */
const MOST_INTO_LOST = 2;
/** Where more states than this are starts, none has an arrow. */
const MOST_STARTS = 4;

type Graph = Pick<Frame, "scene" | "surface"> & { diagram: Diagram };

/** All the edges from one state to another, of which there may be one for each item of a decision. */
export interface Link {
  from: number;
  to: number | undefined;
  edges: Transition[];
}

/** Its links, with the node that stands for being lost after the others, and what sticks out of each node. */
function outlineOf(chart: Graph): { outline: Outline; links: Link[] } {
  const { nodes, edges, starts, cut } = chart.diagram;
  const losers = new Set(edges.flatMap(({ from, to }) => (to === undefined ? from : [])));
  const lost = losers.size > 0 && losers.size <= MOST_INTO_LOST ? nodes.length : undefined;
  const byEnds = new Map<string, Link>();
  for (const edge of edges) {
    const link = byEnds.get(`${edge.from} ${edge.to}`) ?? { from: edge.from, to: edge.to ?? lost, edges: [] };
    link.edges.push(edge);
    byEnds.set(`${edge.from} ${edge.to}`, link);
  }
  const [links, count] = [[...byEnds.values()], nodes.length + Number(lost !== undefined)];
  const spurs = Array.from({ length: count }, (_, node) => {
    const has = (to: number | undefined) => links.some((link) => link.from === node && link.to === to);
    const kinds: Record<Spur, boolean | undefined> = {
      start: starts.includes(node) && starts.length <= MOST_STARTS,
      loop: has(node),
      lost: has(undefined),
      caption: node === lost || nodes[node]?.isDone || cut.includes(node),
    };
    return (Object.keys(kinds) as Spur[]).filter((spur) => kinds[spur]);
  });
  const cells = nodes.map(({ cell }): Point => [cell.col, cell.row]);
  const isBoard = lost === undefined && new Set(cells.map(String)).size === count && chart.scene.board.rows > 1;
  const [width, height] = [chart.surface.width, chart.surface.height - workingHeight(chart)];
  const pairs = links.flatMap(({ from, to }): [number, number][] =>
    to === undefined || to === from ? [] : [[from, to]],
  );
  return {
    links,
    outline: { count, links: pairs, spurs, cells: isBoard ? cells : undefined, width, height, isSpare: isSpare(chart) },
  };
}

/** A link as it is drawn: its shapes in a stroke, the points where its words may stand, and the way that chance flows. */
export interface Course {
  link: Link;
  draw(stroke: Stroke, head: number): Item[];
  places: Point[];
  at(along: number): Point;
}

function coursesOf(links: Link[], { spurs }: Outline, { points, radius, arcs, angles, reach }: Placement): Course[] {
  let next = 0;
  return links.map((link) => {
    const { from, to } = link;
    if (to !== undefined && to !== from) {
      const arc = arcs[next++] as Arc;
      // A short, straight edge has its words beside it, since they would cover it.
      const lift = distance(arc[0], arc[2]) < 70 ? 9 : 0;
      const isLevel = Math.abs(arc[0][0] - arc[2][0]) > Math.abs(arc[0][1] - arc[2][1]);
      const outward = (axis: 0 | 1) => Math.sign(Math.round(2 * arc[1][axis] - arc[0][axis] - arc[2][axis])) || -1;
      const beside = ([x, y]: Point): Point =>
        isLevel ? [x, y + outward(1) * lift] : [x + outward(0) * 1.6 * lift, y];
      return {
        link,
        draw: (stroke, head) => arrow(arc, stroke, head),
        places: [0.5, 0.35, 0.65, 0.22].map((along) => beside(pointOn(arc, along))),
        at: (along) => pointOn(arc, along),
      };
    }
    const [centre, angle] = [
      points[from] as Point,
      angles[from]?.[spurs[from]?.indexOf(to === from ? "loop" : "lost") ?? 0] ?? 0,
    ];
    const out = (length: number, turn = 0) => towards(centre, angle + turn, radius + length);
    const places = [out(reach + 8 + 6 * Math.abs(Math.cos(angle)))];
    if (to === from) {
      const at = (along: number) => out(reach * Math.sin(Math.PI * along), 0.84 * (along - 0.5));
      return { link, draw: (stroke, head) => loop(centre, radius + 1, angle, reach, stroke, head), places, at };
    }
    const draw = (stroke: Stroke) => [
      path(`M${out(1)}L${out(0.7 * reach)}`, { stroke }),
      cross(out(0.75 * reach), clamp(2, reach / 6, 4), stroke),
    ];
    return { link, draw, places, at: (along) => out(reach * along) };
  });
}

const plans = new WeakMap<Diagram, { room: string; outline: Outline; placement: Placement; courses: Course[] }>();

/** Where everything lies, which is the same at every step. */
export function planOf(chart: Graph) {
  const [room, known] = [JSON.stringify(chart.surface), plans.get(chart.diagram)];
  if (known?.room === room) return known;
  const { outline, links } = outlineOf(chart);
  const placement = place(outline);
  const plan = { room, outline, placement, courses: coursesOf(links, outline, placement) };
  plans.set(chart.diagram, plan);
  return plan;
}
