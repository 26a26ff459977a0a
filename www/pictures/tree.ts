// `picture=tree`: every path of the first few moves, beside the states that they merge into.
import { fontOf } from "../board/canvas-theme.js";
import { type Box, circle, group, type Item, type Measure, type Point, path } from "../board/display-list.js";
import type { Frame } from "../board/frame.js";
import type { Spot } from "../board/spot.js";
import { clamp } from "../board/tiles.js";
import { wrapped } from "../board/wrap.js";
import type { Branch, Generation, Node, Tree } from "../generated/core.js";
import { problemOf } from "../problems/problems.js";
import {
  type Anchor,
  annotations,
  fullName,
  neighbour,
  placeAmong,
  roundAnchor,
  shortName,
  spotOf,
} from "./anchors.js";
import { arrow } from "./arcs.js";
import {
  type Assembler,
  answered,
  chartOf,
  colouringOf,
  fillOf,
  fitted,
  inFull,
  inkOf,
  isSpare,
  layingOut,
  mix,
  PENDING,
  remark,
  textsOf,
} from "./chart.js";
import { layOutClash } from "./clash.js";
import { pictureWords } from "./words.js";
import { number } from "./working.js";

/** A narrower picture has the paths above the states, and time running down. */
const NARROW = 430;
const [CAPTION, LINE] = [20, 16];
/** How much of the moves to come shows through. */
const FUTURE = 0.13;

interface TreeChart extends Frame {
  tree: Tree;
}

export const assembleTree: Assembler = (solution, request) => {
  const colouring = colouringOf(request);
  const tree = answered(solution.ask("tree", [colouring], (run) => run.tree(...colouring)));
  if (!tree) return PENDING;
  const say = pictureWords[request.words.lang];
  const title = solution.scene.hasMemory ? say.tree.robotTitle : say.tree.title;
  const note = tree.generations.some(({ loses }) => loses) ? say.tree.lost : say.hint;
  const made = chartOf<TreeChart>(solution, request, { tree, title, note, layOut, read, neighbour });
  (made.frame as TreeChart).description = moralOf(made.frame as TreeChart);
  return made;
};

/** The moves that are drawn in full. */
const depthOf = ({ tree, step }: TreeChart) => Math.min(step, tree.generations.length - 1);

const nodesOf = ({ states }: Generation) => states.map(([node]) => node);

const pathsInto = ({ paths }: Generation, state: number) => paths.filter(([, end]) => end === state).length;

/** The state whose paths are picked out: the selected one, or else the one that most paths end in. */
function focusOf({ selected }: TreeChart, generation: Generation): number {
  const [chosen, counts] = [
    placeAmong(nodesOf(generation), selected),
    generation.states.map((_, at) => pathsInto(generation, at)),
  ];
  return chosen >= 0 ? chosen : Math.max(...counts) > 1 ? counts.lastIndexOf(Math.max(...counts)) : -1;
}

/** What the picture shows, in a sentence. */
function moralOf(chart: TreeChart): string {
  const { scene, tree, step, words } = chart;
  const [say, generation] = [pictureWords[words.lang].tree, tree.generations[depthOf(chart)]];
  if (!generation || (tree.generations.length < 2 && step > 0)) return say.tooWide;
  if (scene.hasMemory) return generation.clash ? say.clash : say.unmerged;
  const focus = focusOf(chart, generation);
  const [[node, { value } = {} as Partial<Branch>] = [], paths] = [
    generation.states[focus],
    pathsInto(generation, focus),
  ];
  if (!node || !value) return say.unmerged;
  return paths > 1
    ? say.merge(paths, fullName(chart, node), number(value))
    : say.alone(fullName(chart, node), number(value));
}

function read(this: TreeChart, spot: Spot): string | undefined {
  const moves = spot.step ?? depthOf(this);
  const generation = this.tree.generations[moves];
  const at = generation ? placeAmong(nodesOf(generation), spot) : -1;
  const [node, branch] = generation?.states[at] ?? [];
  if (!generation || !node || !branch) return undefined;
  const paths = pictureWords[this.words.lang].tree.paths(pathsInto(generation, at));
  return `${fullName(this, node)}, ${this.words.when(moves)}: ${inFull(this, branch.value, this.scene.layerKind)} · ${paths}`;
}

/** The places of some dots, generation by generation, and their radius in each. */
interface Dots {
  points: Point[][];
  radii: number[];
}

/** `across` has each dot's place from 0 to 1, and `gaps` the least distance between two of a generation, as a share too. */
function dotsIn(
  [x, y, width, height]: Box,
  isDown: boolean,
  across: number[][],
  gaps: number[],
  largest: number,
): Dots {
  const [length, breadth] = isDown ? [height, width] : [width, height];
  const pitch = length / across.length;
  return {
    radii: gaps.map((gap) => clamp(1, 0.45 * gap * breadth, Math.min(largest, 0.38 * pitch))),
    points: across.map((shares, moves) =>
      shares.map(
        (share): Point =>
          isDown
            ? [x + share * width, y + (moves + 0.5) * pitch]
            : [x + (moves + 0.5) * pitch, y + (1 - share) * height],
      ),
    ),
  };
}

/** Each path that is not continued has a place of its own, and any other lies amid those that continue it. */
function pathDots(generations: Generation[], box: Box, isDown: boolean): Dots {
  const slots = generations.map(({ paths }) => paths.map(() => 0));
  let used = 0;
  const visit = (moves: number, at: number): number => {
    const children =
      generations[moves + 1]?.paths.flatMap(([parent], child) => (parent === at ? visit(moves + 1, child) : [])) ?? [];
    const slot = children.length > 0 ? ((children[0] as number) + (children.at(-1) as number)) / 2 : used++;
    (slots[moves] as number[])[at] = slot;
    return slot;
  };
  for (const at of generations[0]?.paths.keys() ?? []) visit(0, at);
  const gaps = slots.map((own) => Math.min(used, ...own.slice(1).map((slot, at) => slot - (own[at] as number))) / used);
  return dotsIn(
    box,
    isDown,
    slots.map((own) => own.map((slot) => (slot + 0.5) / used)),
    gaps,
    13,
  );
}

function stateDots(generations: Generation[], box: Box, isDown: boolean): Dots {
  const counts = generations.map(({ states }) => states.length);
  const gaps = counts.map((count) => Math.min(1 / count, Math.max(1 / Math.max(...counts), 46 / box[isDown ? 2 : 3])));
  const across = counts.map((count, moves) =>
    Array.from({ length: count }, (_, at) => 0.5 + (at - (count - 1) / 2) * (gaps[moves] as number)),
  );
  return dotsIn(box, isDown, across, gaps, 21);
}

/** The paths that end in the focus, or the two that clash, at each generation up to theirs. */
function pickedPaths(chart: TreeChart, generation: Generation): Set<number>[] {
  const { generations } = chart.tree;
  const focus = focusOf(chart, generation);
  const last = chart.scene.hasMemory
    ? (generation.clash?.paths.map(([at]) => at) ?? [])
    : generation.paths.flatMap(([, end], at) => (end === focus ? at : []));
  const picked = [new Set(last)];
  for (let moves = depthOf(chart); moves > 0; moves--)
    picked.unshift(new Set([...(picked[0] ?? [])].map((at) => generations[moves]?.paths[at]?.[0] ?? 0)));
  return picked;
}

function dot(
  chart: TreeChart,
  [node, { value, level }]: [Node, Branch],
  [x, y]: Point,
  radius: number,
  spot: Spot | undefined,
  measure: Measure,
): Item[] {
  const [fill, name] = [inkOf(chart, level), shortName(chart, node).replaceAll(" ", "")];
  const fraction = chart.labels === "auto" && value.exact && value.exact.length <= 5 ? [value.exact] : [];
  const numbers = spot && radius >= 14 ? [...fraction, ...textsOf(chart, value, chart.scene.layerKind)] : [];
  const size = clamp(8, radius * (numbers.length > 0 ? 0.55 : 1), 12);
  return [
    circle([x, y], radius, { fill: fillOf(chart, level), ...(spot && { spot }) }),
    ...(radius < 6
      ? []
      : fitted(chart, measure, [name], [x, y - (numbers.length > 0 ? 0.36 * radius : -0.5)], {
          width: 1.75 * radius,
          size,
          fill,
        })),
    ...fitted(chart, measure, numbers, [x, y + 0.33 * radius], {
      width: 1.7 * radius,
      size: size + 1,
      weight: 700,
      fill,
    }),
  ];
}

const layOut = layingOut((chart: TreeChart, measure) => {
  const { scene, surface, theme, tree, words, along, marks } = chart;
  const [{ generations }, depth, spare, say] = [tree, depthOf(chart), isSpare(chart), pictureWords[words.lang].tree];
  const [generation, isDown, font] = [generations[depth], surface.width < NARROW && !spare, fontOf(theme, 12)];
  const lines = isDown || scene.hasMemory ? (isDown && scene.hasMemory ? 3 : 2) : 1;
  const height = surface.height - (spare ? 0 : lines * LINE + 4);
  const moral = wrapped(moralOf(chart), measure, font, (surface.width - 4) * (lines === 1 ? 2 : 1.04));
  const foot = spare
    ? []
    : moral.map((line, at) =>
        remark(chart, line, [2, height + 4 + (at + 0.5) * LINE], {
          font,
          fill: theme.accent,
          maxWidth: surface.width - 4,
        }),
      );
  if (!generation) return foot;

  const caption = spare ? 0 : CAPTION;
  const half = (second: number): Box =>
    isDown
      ? [0, (second * height) / 2, surface.width, height / 2 - caption]
      : [second * (surface.width / 2 + 8), 2, surface.width / 2 - 8, height - caption - 2];
  const [paths, states, picked] = [
    pathDots(generations, half(0), isDown),
    stateDots(generations, half(1), isDown),
    pickedPaths(chart, generation),
  ];
  const edge = (from: Point, to: Point, isPicked: boolean | undefined, isCurved: boolean) => {
    const middle = isDown ? (from[1] + to[1]) / 2 : (from[0] + to[0]) / 2;
    const controls = [from, to].map(([x, y]) => (isDown ? [x, middle] : [middle, y]));
    const stroke = { colour: isPicked ? theme.accent : theme.muted, width: isPicked ? 1.5 : 1 };
    return path(isCurved ? `M${from}C${controls.join(" ")} ${to}` : `M${from}L${to}`, {
      stroke,
      opacity: isPicked ? 1 : 0.4,
    });
  };
  const isArriving = chart.before !== undefined && depthOf(chart.before as TreeChart) === depth - 1;
  const opacityOf = (moves: number, merged = false) =>
    moves > depth
      ? marks?.hidesFuture
        ? 0
        : FUTURE
      : moves === depth && isArriving
        ? mix(FUTURE, 1, clamp(0, merged ? 4 * along - 3 : 3 * along, 1))
        : 1;

  const [edges, dots, anchors]: [Item[], Item[], Anchor[]] = [[], [], []];
  for (const [moves, own] of generations.entries()) {
    const [merged, opacity] = [new Map<string, Item>(), opacityOf(moves)];
    for (const [at, [parent, end, branch]] of own.paths.entries()) {
      const [from, to, isPicked] = [
        paths.points[moves - 1]?.[parent],
        paths.points[moves]?.[at] as Point,
        picked[moves]?.has(at),
      ];
      const [radius, [node]] = [paths.radii[moves] as number, own.states[end] as [Node, Branch]];
      dots.push(group(dot(chart, [node, branch], to, radius, undefined, measure), { opacity }));
      if (isPicked && moves === depth && !spare)
        dots.push(
          circle(to, radius + 0.5, { stroke: { colour: theme.accent, width: clamp(1, radius / 4, 2) }, opacity }),
        );
      if (!from) continue;
      edges.push(group([edge(from, to, isPicked, true)], { opacity }));
      const source = generations[moves - 1]?.paths[parent]?.[1] ?? 0;
      if (isPicked || !merged.has(`${source} ${end}`))
        merged.set(
          `${source} ${end}`,
          edge(states.points[moves - 1]?.[source] as Point, states.points[moves]?.[end] as Point, isPicked, false),
        );
    }
    if (scene.hasMemory) continue;
    edges.push(group([...merged.values()], { opacity: opacityOf(moves, true) }));
    for (const [at, state] of own.states.entries()) {
      const [point, radius, spot] = [
        states.points[moves]?.[at] as Point,
        states.radii[moves] as number,
        { ...spotOf(state[0]), step: moves },
      ];
      dots.push(
        ...dot(chart, state, point, radius, spot, measure).map((item) => ({
          ...item,
          opacity: opacityOf(moves, true),
        })),
      );
      anchors.push(roundAnchor(spot, point, radius));
    }
  }

  // Each new path flies across to the state that it merges into.
  const way = clamp(0, (along - 0.25) / 0.65, 1);
  const flying = (isArriving && !scene.hasMemory && way > 0 && way < 1 ? generation.paths : []).map(
    ([, end, { level }], at) => {
      const [from, to] = [paths.points[depth]?.[at] as Point, states.points[depth]?.[end] as Point];
      return circle([mix(from[0], to[0], way), mix(from[1], to[1], way)], paths.radii[depth] as number, {
        fill: fillOf(chart, level),
        stroke: { colour: theme.background, width: 1 },
      });
    },
  );
  const moves = problemOf(scene).words[words.lang].unit.count(depth);
  const under = ([x, y, width, height]: Box, what: string) =>
    remark(chart, say.after(moves, what), [x + width / 2, y + height + 11], { align: "center" });
  const [x, y] = [surface.width / 2, (height - caption) / 2];
  const between =
    isDown || spare
      ? []
      : arrow(
          [
            [x - 12, y],
            [x, y],
            [x + 12, y],
          ],
          { colour: theme.muted, width: 1.5 },
          7,
        );
  const focus =
    scene.hasMemory || spare
      ? undefined
      : anchors.filter(({ spot }) => spot.step === depth)[focusOf(chart, generation)];
  return [
    ...edges,
    ...dots,
    ...flying,
    ...(spare ? [] : [under(half(0), say.paths(generation.paths.length))]),
    ...(scene.hasMemory
      ? layOutClash(chart, generation.clash, half(1))
      : spare
        ? []
        : [...between, under(half(1), say.states(generation.states.length))]),
    ...annotations(chart, anchors, focus),
    ...foot,
  ];
});
