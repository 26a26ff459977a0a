// `picture=diagram`: states as nodes with their values, and moves as edges with their chances.

import { fontOf } from "../board/canvas-theme.js";
import { type Box, circle, group, type Item, type Measure, type Point, path, rect } from "../board/display-list.js";
import { fadeIn } from "../board/labels.js";
import { clamp } from "../board/tiles.js";
import type { Diagram, Node, Transition, Value } from "../generated/core.js";
import { exactText } from "../locale/numbers.js";
import { inDigits } from "../locale/values.js";
import { lossOf } from "../problems/model.js";
import { isJump } from "../problems/steps.js";
import {
  annotations,
  fullName,
  type NodeChart,
  neighbour,
  placeAmong,
  readNode,
  ring,
  roundAnchor,
  shortName,
  spotOf,
} from "./anchors.js";
import { arrow, cross, towards } from "./arcs.js";
import {
  type Assembler,
  answered,
  chartOf,
  colouringOf,
  fillOf,
  fitted,
  inkOf,
  isSpare,
  layingOut,
  levelBetween,
  PENDING,
  remark,
  textsOf,
} from "./chart.js";
import { type Course, type Link, planOf } from "./links.js";
import type { Outline, Placement } from "./placement.js";
import { pictureWords } from "./words.js";
import { describeWorking, layOutWorking, type Working, workingOf } from "./working.js";

/** With more links than this, only those of the selected state have their chances written. */
const MOST_LABELLED = 48;
/** With more links than this, those that do not stand out are one thin path, which is painted several times as fast. */
const MOST_DRAWN_SINGLY = 96;

interface DiagramChart extends NodeChart {
  diagram: Diagram;
  working: Working;
}

export const assembleDiagram: Assembler = (solution, request) => {
  const [{ scene }, { step, cell }, colouring] = [solution, request.look, colouringOf(request)];
  const working = workingOf(solution, request);
  let diagram = answered(solution.ask("diagram", [], (run) => run.diagram(undefined, undefined)));
  const focus = cell ?? working?.equations.at(-1)?.spot;
  if (focus && diagram?.centre !== undefined)
    diagram = answered(solution.ask("neighbourhood", [focus], (run) => run.diagram(focus, focus.state)));
  const ids = diagram?.nodes.map(({ id }) => id);
  const shades =
    ids && answered(solution.ask("shades", [step, ids, colouring], (run) => run.shades(step, ids, ...colouring)));
  if (!diagram || !shades || !working) return PENDING;

  const made = chartOf<DiagramChart>(solution, request, {
    nodes: diagram.nodes,
    shades,
    diagram,
    working,
    layOut,
    read: readNode,
    neighbour,
  });
  const [chart, say] = [made.frame as DiagramChart, pictureWords[request.words.lang]];
  const centre = diagram.nodes[diagram.centre ?? -1];
  chart.note = centre ? say.diagram.near(fullName(chart, centre), scene.model?.states) : say.hint;
  chart.description = describeWorking(chart, working) || describeMoves(chart);
  return made;
};

const shareText = (share: Value) =>
  share.exact && share.exact.length <= 5 ? exactText(share.exact) : inDigits(share, 3);

function describeMoves(chart: DiagramChart): string {
  const { nodes, diagram, selected, scene, words } = chart;
  const from = selected ? placeAmong(nodes, selected) : (diagram.starts[0] ?? -1);
  const moves = diagram.edges
    .filter((edge) => edge.from === from)
    .map(({ to, share, item }) => {
      const end = to === undefined ? words.asked.loss[lossOf(scene)] : fullName(chart, nodes[to] as Node);
      return `${item ? `${words.named(item[1])}, ` : ""}${shareText(share)} → ${end}`;
    });
  return moves.length > 0
    ? pictureWords[words.lang].diagram.describe(fullName(chart, nodes[from] as Node), moves.join("; "))
    : "";
}

/** The edge of a link that its state takes. Undefined if the link belongs to other items. */
function takenIn({ shades }: NodeChart, { from, edges }: Link): Transition | undefined {
  const taken = shades[from]?.taken?.[0];
  return edges.find(({ item }) => !item || item[0] === taken);
}

function labelOf({ words: { named } }: DiagramChart, link: Link, taken: Transition | undefined): string {
  const name = ({ item, share }: Transition) =>
    !item ? shareText(share) : share.exact === "1" ? named(item[1]) : `${named(item[1])}: ${shareText(share)}`;
  return taken ? name(taken) : link.edges.length === 1 ? name(link.edges[0] as Transition) : "";
}

const collide = ([x, y, width, height]: Box, [left, top, across, down]: Box) =>
  x < left + across && left < x + width && y < top + down && top < y + height;

/** The links, with those that are explained on top. Each one's words take the first of their places that is free. */
function edgesOf(
  chart: DiagramChart,
  courses: Course[],
  { points, radius }: Placement,
  measure: Measure,
): [Item[], Item[]] {
  const { theme, nodes, selected, working, marks, surface } = chart;
  const sources =
    selected && placeAmong(nodes, selected) >= 0
      ? [selected]
      : chart.step > 0
        ? working.equations.map(({ spot }) => spot)
        : [];
  const explained = new Set(sources.map((spot) => placeAmong(nodes, spot)));
  const trodden = new Set(
    marks?.paths?.flatMap(({ spots }) =>
      spots.slice(1).map((spot, at) => `${placeAmong(nodes, spots[at])} ${placeAmong(nodes, spot)}`),
    ),
  );
  const isLit = ({ link }: Course) =>
    trodden.size > 0 ? trodden.has(`${link.from} ${link.to}`) : explained.has(link.from);
  const [weight, head, size] = [clamp(1, radius / 16, 1.75), clamp(5, radius / 3, 9), clamp(9, radius / 2.2, 12)];
  const taken = points.map(([x, y]): Box => [x - 0.85 * radius, y - 0.85 * radius, 1.7 * radius, 1.7 * radius]);
  const [lines, words, faint]: [Item[], Item[], string[]] = [[], [], []];
  const isDense = courses.length > MOST_DRAWN_SINGLY;
  const rank = (course: Course) => 2 * Number(isLit(course)) + Number(Boolean(takenIn(chart, course.link)));
  for (const course of [...courses].sort((a, b) => rank(b) - rank(a))) {
    const [lit, edge] = [isLit(course), takenIn(chart, course.link)];
    const isStrong = Boolean(edge && (lit || edge.item));
    const stroke = {
      colour: lit ? theme.accent : isStrong ? theme.text : theme.muted,
      width: weight * (isStrong ? 1.3 : 1),
      dashes: edge ? [] : [3, 4],
    };
    const shapes = course.draw(stroke, head);
    if (isDense && !lit && !isStrong)
      faint.push(...shapes.flatMap((shape) => (shape.kind === "path" ? shape.data : [])));
    else lines.unshift(group(shapes, { opacity: isStrong ? (lit ? 1 : 0.75) : edge ? 0.5 : 0.4 }));
    if (isSpare(chart) || (!lit && courses.length > MOST_LABELLED)) continue;
    const [label, font] = [labelOf(chart, course.link, edge), fontOf(theme, size, isStrong ? 700 : 400)];
    if (!label) continue;
    const width = measure(label, font) + 4;
    const boxes = course.places.map(
      ([x, y]): Box => [clamp(0, x - width / 2, surface.width - width), Math.max(0, y - 0.6 * size), width, 1.2 * size],
    );
    const box = boxes.find((own) => !taken.some((other) => collide(own, other)));
    if (!box) continue;
    taken.push(box);
    words.push(
      rect(box, { radius: 4, fill: theme.background, opacity: 0.9 }),
      remark(chart, label, [box[0] + 2, box[1] + 0.62 * size], { font, fill: stroke.colour }),
    );
  }
  if (isDense) lines.unshift(path(faint.join(""), { stroke: { colour: theme.muted, width: 1 }, opacity: 0.3 }));
  return [lines, words];
}

/** The chance that each link carries into this step, as a drop on its way. */
function dropsOf(chart: DiagramChart, courses: Course[], radius: number): Item[] {
  const [{ scene, step, along, theme }, before] = [chart, chart.before as DiagramChart | undefined];
  if (before?.diagram !== chart.diagram || before.step !== step - 1 || scene.view !== "forward" || isJump(scene, step))
    return [];
  const largest = Math.max(...before.shades.map(({ value }) => value?.chance ?? 0));
  return courses.flatMap(({ link, at }) => {
    const size = Math.min(
      1,
      ((before.shades[link.from]?.value?.chance ?? 0) / largest) * (takenIn(before, link)?.share.chance ?? 0),
    );
    const style = {
      fill: fillOf(chart, 170),
      stroke: { colour: theme.background, width: 1 },
      opacity: Math.min(1, 6 * along, 6 * (1 - along)),
    };
    return size > 0 ? circle(at(along), Math.max(1.5, 0.42 * radius * Math.sqrt(size)), style) : [];
  });
}

/** The values that say little without their variable's name. */
const NEEDS_VARIABLE = /^(−?\d|(None|True|False)$)/;

/** A node's circles, its name and its number, each made when it is asked for. */
function nodeOf(chart: DiagramChart, at: number, [x, y]: Point, radius: number, measure: Measure) {
  const [{ scene, theme, nodes, shades }, before] = [chart, chart.before as DiagramChart | undefined];
  const [node, { value, level: own = 0 } = {}] = [nodes[at] as Node, shades[at]];
  const earlier = before?.diagram === chart.diagram ? before.shades[at] : undefined;
  const level = levelBetween(earlier?.level, own, chart.along);
  const [fill, rim] = [inkOf(chart, level), { colour: theme.muted, width: 1 }];
  const [name, variables] = [shortName(chart, node), scene.model?.variables ?? []];
  const names =
    name === node.state?.replace("-", "−") && variables.length === 1 && NEEDS_VARIABLE.test(name)
      ? [`${chart.words.named(variables[0] ?? "")} ${name}`, name]
      : [name, name.replaceAll(" ", "")];
  const numbers = value && radius >= 14 ? textsOf(chart, value, scene.layerKind) : [];
  const opacity = earlier && earlier.value?.chance !== value?.chance ? fadeIn(chart) : 1;
  const hasTwoLines = radius >= 14 && chart.labels !== "none";
  const inner = radius * (node.isDone ? 0.88 : 1);
  const disc = { fill: value ? fillOf(chart, level) : theme.background, ...(level ? {} : { stroke: rim }) };
  const innerRing = { stroke: { ...rim, colour: level ? fill : theme.muted } };
  return {
    circles: () => [
      circle([x, y], radius, { ...disc, spot: spotOf(node) }),
      ...(node.isDone ? [circle([x, y], radius - clamp(2, radius / 9, 4), innerRing)] : []),
    ],
    name: () =>
      fitted(chart, measure, names, [x, y - (hasTwoLines ? 0.33 * radius : -0.5)], {
        width: (hasTwoLines ? 1.55 : 1.8) * inner,
        size: clamp(8, radius / (hasTwoLines ? 2.6 : 1.3), 13),
        fill,
      }),
    number: () =>
      fitted(chart, measure, numbers, [x, y + 0.27 * radius], {
        width: 1.7 * inner,
        size: clamp(8, radius / 1.9, 19),
        weight: 700,
        fill,
        opacity,
      }),
  };
}

/** The arrows of the starts, and the words under the nodes that end a walk or have more moves than are drawn. */
function spursOf(chart: DiagramChart, { spurs }: Outline, { points, radius, angles, reach }: Placement): Item[] {
  const [{ scene, theme, nodes, words }, spare] = [chart, isSpare(chart)];
  return spurs.flatMap((own, node) =>
    own.flatMap((spur, at) => {
      const angle = angles[node]?.[at] ?? 0;
      const out = (length: number) => towards(points[node] as Point, angle, radius + length);
      if (spur === "start") {
        const [length, isLevel] = [spare ? reach : 29, Math.abs(Math.cos(angle)) > 0.6];
        const [x, y] = out(isLevel ? 16 : 22);
        const name = remark(chart, pictureWords[words.lang].start, isLevel ? [x, y - 11] : [x + 6, y], {
          align: isLevel ? "center" : "left",
        });
        return [
          ...arrow([out(length), out(length / 2), out(2)], { colour: theme.muted, width: 1.5 }, 7),
          ...(spare ? [] : [name]),
        ];
      }
      if (spur !== "caption" || spare || radius < 12) return [];
      const caption =
        node === nodes.length ? words.asked.loss[lossOf(scene)] : nodes[node]?.isDone ? words.asked.roles.done : "…";
      return remark(chart, caption, out(11 + 8 * Math.abs(Math.cos(angle))), { align: "center" });
    }),
  );
}

const layOut = layingOut((chart: DiagramChart, measure) => {
  const { theme, nodes, working, selected } = chart;
  const { outline, placement, courses } = planOf(chart);
  const { points, radius } = placement;
  const parts = nodes.map((_, at) => nodeOf(chart, at, points[at] as Point, radius, measure));
  const [lines, words] = edgesOf(chart, courses, placement, measure);
  const anchors = nodes.map((node, at) => ({
    ...roundAnchor(spotOf(node), points[at] as Point, radius),
    isHidden: !node.isShown,
  }));
  const isNew = new Set(working.filling?.nodes.map(({ id }) => id));
  const lit = anchors.filter((_, at) => isNew.has((nodes[at] as Node).id) && !isSpare(chart));
  const [lost, rim] = [points[nodes.length], { colour: theme.muted, width: 1.5 }];
  return [
    ...lit.map((anchor) => ({ ...ring(anchor, { colour: theme.accent, width: 7 }, 3), opacity: 0.22 * chart.along })),
    ...lines,
    ...spursOf(chart, outline, placement),
    ...(lost ? [circle(lost, radius, { stroke: { ...rim, dashes: [3, 4] } }), cross(lost, radius / 4, rim)] : []),
    ...words,
    // One part of all nodes at a time, since a canvas is slow to change its font.
    ...(["circles", "name", "number"] as const).flatMap((part) => parts.flatMap((node) => node[part]())),
    ...dropsOf(chart, courses, radius),
    ...annotations(chart, anchors, anchors[placeAmong(nodes, selected)]),
    ...layOutWorking(chart, working, measure),
  ];
});
