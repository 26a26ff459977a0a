// Where a diagram's nodes and edges go. Several arrangements are tried, and the one that reads best is taken: a chain is
// best in a line, a tree or a lattice in layers, a board as it lies, and a tangle in a ring.
import { Graph, layout } from "@dagrejs/dagre";
import type { Point } from "../board/display-list.js";
import { clamp } from "../board/tiles.js";
import { type Arc, angleOf, arcBetween, distance, pointOn, towards } from "./arcs.js";

export interface Outline {
  count: number;
  /** Pairs of different nodes. */
  links: [from: number, to: number][];
  /** For each node, what sticks out of it: the arrow that starts there, a loop, and a move that is lost. */
  spurs: Spur[][];
  /** Where the nodes lie on their board, if each has a cell of its own. */
  cells: Point[] | undefined;
  width: number;
  height: number;
  /** Whether it has no words round its nodes. */
  isSpare: boolean;
}

export type Spur = "start" | "loop" | "lost" | "caption";

export interface Placement {
  points: Point[];
  radius: number;
  arcs: Arc[];
  /** The direction of each of a node's spurs, and how far they reach. */
  angles: number[][];
  reach: number;
}

const [LARGEST, SMALLEST] = [34, 5];
/** The furthest that neighbours are spread. */
const WIDEST_PITCH = 150;
/** More links than this are not led round the nodes, and only those of a spanning tree decide the layers. */
const MOST_ROUTED = 130;
const BENDS = [0, 0.16, -0.16, 0.3, -0.3, 0.45, -0.45, 0.62, -0.62, 0.85, -0.85];
const MOST_KEPT = 20;

const sum = (numbers: number[]) => numbers.reduce((all, own) => all + own, 0);

/** In their own order, from the end that is nearer to the start, back and forth over so many lines. */
function inLines({ count, spurs }: Outline, lines: number): Point[] {
  const [across, isReversed] = [Math.ceil(count / lines), spurs.findIndex((own) => own.includes("start")) > count / 2];
  return Array.from({ length: count }, (_, node) => {
    const at = isReversed ? count - 1 - node : node;
    const line = Math.floor(at / across);
    return [line % 2 ? across - 1 - (at % across) : at % across, line];
  });
}

const inRing = ({ count }: Outline): Point[] =>
  Array.from({ length: count }, (_, at) => towards([0, 0], Math.PI * (1 + (2 * at) / count), 1));

/** From left to right. The links that lead back are left to bend round the others. */
function inLayers({ count, links, spurs }: Outline): Point[] {
  const depths = spurs.map((own): number => (own.includes("start") ? 0 : Infinity));
  const tree = new Set<Outline["links"][number]>();
  for (let depth = 0; depth < count; depth++) {
    if (!depths.includes(depth) && depths.includes(Infinity)) depths[depths.indexOf(Infinity)] = depth;
    for (const link of links.filter(([from]) => depths[from] === depth)) {
      if (depths[link[1]] !== Infinity) continue;
      depths[link[1]] = depth + 1;
      tree.add(link);
    }
  }
  const graph = new Graph().setGraph({ rankdir: "LR", nodesep: 1, ranksep: 1, edgesep: 0.2 });
  for (let node = 0; node < count; node++) graph.setNode(String(node), { width: 1, height: 1 });
  const isOnward = ([from, to]: [number, number]) => (depths[from] as number) < (depths[to] as number);
  for (const [from, to] of links.length > MOST_ROUTED ? tree : links.filter(isOnward))
    graph.setEdge(String(from), String(to), {});
  layout(graph);
  return depths.map((_, node) => {
    const { x, y } = graph.node(String(node));
    return [x ?? 0, y ?? 0];
  });
}

const reachOf = (radius: number) => clamp(9, 0.85 * radius, 26);

function nearestPair(points: Point[]): number {
  let least = Infinity;
  for (const [at, point] of points.entries())
    for (let other = 0; other < at; other++) least = Math.min(least, distance(point, points[other] as Point));
  return least;
}

/** Spreads some points over the room that there is, with the largest nodes that leave room for their edges. */
function spread(shape: Point[], { width, height, spurs, isSpare }: Outline) {
  const hasLoops = spurs.some((own) => own.includes("loop") || own.includes("lost"));
  let [points, radius] = [shape, LARGEST];
  for (let round = 0; round < 3; round++) {
    const insets = [
      radius + (isSpare ? reachOf(radius) : 32),
      radius + (hasLoops ? reachOf(radius) : 0) + (isSpare ? 4 : 18),
    ];
    const scaled = ([0, 1] as const).map((axis) => {
      const own = shape.map((point) => point[axis]);
      const [least, most, room] = [Math.min(...own), Math.max(...own), axis ? height : width];
      const length = clamp(
        0,
        room - 2 * (insets[axis] as number),
        WIDEST_PITCH * (new Set(own.map((value) => value.toFixed(3))).size - 1),
      );
      return own.map(
        (value) => room / 2 + (most - least > 1e-6 ? ((value - least) / (most - least) - 0.5) * length : 0),
      );
    }) as [number[], number[]];
    points = shape.map((_, at) => [scaled[0][at] as number, scaled[1][at] as number]);
    radius = clamp(SMALLEST, 0.33 * nearestPair(points), Math.min(LARGEST, height / 6));
  }
  return { points, radius };
}

const SAMPLES = [0.12, 0.25, 0.37, 0.5, 0.63, 0.75, 0.88];

/** How badly an arc runs over other nodes, or out of the picture. */
function obstruction(
  arc: Arc,
  [from, to]: [number, number],
  points: Point[],
  radius: number,
  { width, height }: Outline,
): number {
  const samples = SAMPLES.map((along) => pointOn(arc, along));
  const isOutside = samples.some(([x, y]) => x < 4 || y < 6 || x > width - 4 || y > height - 8);
  const reach = Math.max(radius + 5, distance(arc[0], arc[2]) / 14);
  const hits = points.filter(
    (point, node) => node !== from && node !== to && samples.some((sample) => distance(sample, point) < reach),
  );
  return hits.length + (isOutside ? 3 : 0);
}

const side = (p: Point, q: Point, r: Point) => Math.sign((q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0]));

/** With plain loops, since a dense graph has a hundred thousand pairs of lines. */
function crosses(a: Point[], b: Point[]): boolean {
  for (let i = 1; i < a.length; i++) {
    for (let j = 1; j < b.length; j++) {
      const p = a[i - 1] as Point;
      const q = a[i] as Point;
      const r = b[j - 1] as Point;
      const s = b[j] as Point;
      if (side(p, q, r) * side(p, q, s) < 0 && side(r, s, p) * side(r, s, q) < 0) return true;
    }
  }
  return false;
}

/** Bends each link as little as takes it past the nodes. Links that run both ways bend apart. */
function route(outline: Outline, points: Point[], radius: number) {
  const { links } = outline;
  const isBack = new Set(links.map(([from, to]) => `${to} ${from}`));
  const isRouted = links.length <= MOST_ROUTED;
  let cost = 0;
  const arcs = links.map((link) => {
    const [from, to] = link.map((node) => points[node] as Point) as [Point, Point];
    const runsBothWays = isBack.has(link.join(" "));
    const bends = BENDS.filter((bend) => !runsBothWays || bend > 0).slice(0, isRouted ? undefined : 1);
    let best = { arc: arcBetween(from, to, 0, radius), cost: Infinity };
    for (const bend of bends) {
      if (best.cost <= Math.abs(bend)) break;
      // To its left, so that a move to the right passes over the nodes, and one back to the left under them.
      const arc = arcBetween(from, to, -bend, radius + 1);
      const own = 3 * obstruction(arc, link, points, radius, outline) + Math.abs(bend);
      if (own < best.cost) best = { arc, cost: own };
    }
    cost += best.cost;
    return best.arc;
  });
  const lines = arcs.map((arc) => (isRouted ? [0, 0.3, 0.7, 1] : [0, 1]).map((along) => pointOn(arc, along)));
  for (const [at, line] of lines.entries())
    for (let other = 0; other < at; other++) cost += Number(crosses(line, lines[other] as Point[]));
  return { arcs, cost };
}

const PREFERRED: Record<Spur, number> = { start: Math.PI, loop: -Math.PI / 2, lost: Math.PI / 2, caption: Math.PI / 2 };

const apart = (a: number, b: number) => Math.abs(Math.atan2(Math.sin(a - b), Math.cos(a - b)));

/** Each spur takes the direction that is freest of edges, of other nodes and of the picture's border. */
function anglesOf(outline: Outline, points: Point[], radius: number, arcs: Arc[]): number[][] {
  const { links, spurs, width, height } = outline;
  return points.map((point, node) => {
    const taken = links.flatMap(([from, to], at) =>
      from === node || to === node ? angleOf(point, (arcs[at] as Arc)[1]) : [],
    );
    return (spurs[node] ?? []).map((spur) => {
      const cost = (angle: number) => {
        const end = towards(point, angle, radius + reachOf(radius) + (outline.isSpare ? 0 : 5));
        const isBlocked =
          end[0] < 0 ||
          end[1] < 0 ||
          end[0] > width ||
          end[1] > height ||
          points.some((other) => other !== point && distance(other, end) < radius + 4);
        return (
          Number(isBlocked) * 5 +
          sum(taken.map((other) => 3 * Math.max(0, 0.85 - apart(angle, other)))) +
          0.25 * apart(angle, PREFERRED[spur])
        );
      };
      const angle = Array.from({ length: 16 }, (_, at) => (at * Math.PI) / 8).reduce((best, own) =>
        cost(own) < cost(best) ? own : best,
      );
      taken.push(angle - 0.3, angle + 0.3);
      return angle;
    });
  });
}

const kept = new Map<string, Placement>();

/** It is kept, since a slider that changes the chances leaves the graph as it is. */
export function place(outline: Outline): Placement {
  const key = JSON.stringify(outline);
  const known = kept.get(key);
  if (known) return known;
  const { count, links, cells, width, height } = outline;
  const [layers, lines] = [inLayers(outline), Math.max(2, Math.round(Math.sqrt((count * height) / width)))];
  const shapes = [
    inLines(outline, 1),
    layers,
    cells,
    layers.map(([x, y]): Point => [y, x]),
    inLines(outline, lines),
    inRing(outline),
  ];
  const tried = shapes.flatMap((shape) => (shape ? spread(shape, outline) : []));
  const largest = Math.max(...tried.map(({ radius }) => radius));
  const scored = tried.flatMap(({ points, radius }, at) => {
    if (radius < 0.5 * largest) return [];
    const { arcs, cost } = route(outline, points, radius);
    // A node needs a radius of about 20 for its name and its value. Of two that are as good, the first is taken.
    const smallness = Math.max(0, 20 - radius) / 3 + (largest - radius) / 40;
    return { points, radius, arcs, cost: cost + smallness * (1 + links.length / 8) + 0.25 * at };
  });
  const { points, radius, arcs } = scored.reduce((best, own) => (own.cost < best.cost ? own : best));
  const placement = { points, radius, arcs, angles: anglesOf(outline, points, radius, arcs), reach: reachOf(radius) };
  if (kept.size >= MOST_KEPT) kept.clear();
  kept.set(key, placement);
  return placement;
}
