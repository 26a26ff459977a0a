// A table that is being filled in, where a board would not do: one variable as a row of numbers, and three as small
// slices side by side.

import { inkOn, rgb } from "../board/canvas-theme.js";
import { type Box, type Item, type Measure, type Point, rect } from "../board/display-list.js";
import { fadeIn } from "../board/labels.js";
import { clamp, sameCell } from "../board/tiles.js";
import type { Assembled, FrameRequest } from "../figure/frame.js";
import type { Solution } from "../figure/solution.js";
import type { Area, AxisInfo, Node, SceneInfo, Shade } from "../generated/core.js";
import { LETTERS } from "../locale/values.js";
import { hasOneIndex } from "../problems/grid.js";
import { drawnVariables } from "../problems/model.js";
import { partsOf } from "../problems/states.js";
import {
  type Anchor,
  annotations,
  compact,
  middleOf,
  type NodeChart,
  neighbour,
  placeAmong,
  readNode,
  ring,
  shortName,
  spotOf,
} from "./anchors.js";
import { type Arc, arcBetween, arrow } from "./arcs.js";
import {
  answered,
  chartOf,
  colouringOf,
  fillOf,
  fitted,
  inkOf,
  isSpare,
  layingOut,
  PENDING,
  remark,
  stressed,
  textsOf,
} from "./chart.js";
import { coloursOf, keyOf } from "./decisions.js";
import { pictureWords } from "./words.js";
import { describeWorking, layOutWorking, type Working, workingHeight, workingOf } from "./working.js";

/** The most slices and cells that stand side by side. */
const [MOST_SLICES, MOST_CELLS] = [12, 1500];
/** From the roomiest to the tightest: the least width of a cell in a row, its height, and the height of the row. */
const ROW_SIZES = [
  [52, 42, 84],
  [40, 36, 70],
  [36, 24, 46],
] as const;
const SPARE_SIZES = [
  [36, 34, 50],
  [16, 14, 18],
] as const;
const HEADING = 20;
/** A cell of this height has room for the item that it takes. */
const NAMED_HEIGHT = 34;

interface ArrayChart extends NodeChart {
  working: Working;
  /** The column of a row's first cell. */
  first: number;
  showsDecisions: boolean;
}

type Room = Pick<NodeChart, "scene" | "surface">;

/** The variable whose slices stand side by side. The key `slice` asks for one slice instead. */
function slicedAxis({ scene, keys }: Solution): AxisInfo | undefined {
  const [axis, other] = scene.model?.slice ?? [];
  const count = axis?.values.length ?? 0;
  const fits = count > 1 && count <= MOST_SLICES && count * scene.board.rows * scene.board.cols <= MOST_CELLS;
  // There is no room for names beside such small boards.
  const hasNames = scene.model?.axes.some(({ longestName }) => longestName);
  return fits && !other && !hasNames && keys.slice === undefined && drawnVariables(scene).length === 2
    ? axis
    : undefined;
}

/** How a row is wrapped. Where it can, a line has ten cells or five, so that the indices line up. */
function wrappingOf(room: Room) {
  const [{ width, height }, count] = [room.surface, room.scene.board.cols];
  const usable = height - workingHeight(room) - (isSpare(room) ? 0 : HEADING);
  const options = (isSpare(room) ? SPARE_SIZES : ROW_SIZES).map(([least, cellHeight, lineHeight]) => {
    const most = Math.max(1, Math.floor((width - 4) / least));
    const across =
      count <= most
        ? count
        : count <= 2 * most
          ? Math.ceil(count / 2)
          : most >= 10
            ? 10
            : most > 7 || most < 5
              ? most
              : 5;
    const lines = Math.min(Math.ceil(count / across), Math.max(1, Math.floor(usable / lineHeight)));
    return { across, lines, cellHeight, lineHeight, pitch: Math.min(76, (width - 4) / across), usable };
  });
  const isOneLine = ({ across }: { across: number }) => across === count;
  return (
    options.slice(0, isSpare(room) ? 0 : 2).find(isOneLine) ??
    options.find(({ across, lines }) => across * lines >= count) ??
    (options.at(-1) as (typeof options)[0])
  );
}

/** The cells of a row that there is room for, round the one that is being explained. */
function pageOf(room: Room, focus: number): Area {
  const [{ across, lines }, count] = [wrappingOf(room), room.scene.board.cols];
  const line = clamp(0, Math.floor(focus / across) - (lines >> 1), Math.ceil(count / across) - lines);
  return { top: 0, left: line * across, rows: 1, cols: Math.min(lines * across, count - line * across) };
}

/** Undefined for a scene whose table is a board. */
export function assembleArray(solution: Solution, request: FrameRequest): Assembled | undefined {
  const [{ scene }, { look, surface }] = [solution, request];
  const isRow = hasOneIndex(scene);
  if (!isRow && !slicedAxis(solution)) return undefined;
  const working = workingOf(solution, request);
  if (!working) return PENDING;
  const cells = isRow
    ? pageOf({ scene, surface }, (look.cell ?? working.equations.at(-1)?.spot)?.col ?? 0)
    : scene.board;
  const all = answered(solution.ask("array", [cells], (run) => run.nodesIn(cells)));
  const nodes = all && (isRow ? shownAmong(all) : all);
  const [ids, colouring] = [nodes?.map(({ id }) => id), colouringOf(request)];
  const shades =
    ids &&
    answered(solution.ask("shades", [look.step, ids, colouring], (run) => run.shades(look.step, ids, ...colouring)));
  if (!nodes || !shades) return PENDING;
  const made = chartOf<ArrayChart>(solution, request, {
    nodes,
    shades,
    working,
    first: cells.left,
    showsDecisions: look.scale === "decision",
    layOut,
    read: readNode,
    neighbour,
  });
  const [chart, say] = [made.frame as ArrayChart, pictureWords[request.words.lang]];
  const [first, last] = [nodes[0], nodes.at(-1)];
  const isCut = isRow && cells.cols < scene.board.cols && first && last;
  chart.note = isCut ? say.fill.page(shortName(chart, first), shortName(chart, last), scene.board.cols) : say.hint;
  chart.description = describeWorking(chart, working);
  return made;
}

const shown = new WeakMap<Node[], Node[]>();

/** Those of the slice, from left to right. */
function shownAmong(all: Node[]): Node[] {
  const nodes = shown.get(all) ?? all.filter(({ isShown }) => isShown).sort((a, b) => a.cell.col - b.cell.col);
  shown.set(all, nodes);
  return nodes;
}

/** The box of each node, the words round them, and how an arrow runs from one box to another. */
interface Arrangement {
  boxes: Box[];
  items: Item[];
  arc(from: Box, to: Box): Arc;
}

function inRow(chart: ArrayChart, measure: Measure): Arrangement {
  const [{ scene, surface, theme, nodes, first }, spare] = [chart, isSpare(chart)];
  const { across, lines, cellHeight, lineHeight, pitch, usable } = wrappingOf(chart);
  const [left, above] = [(surface.width - across * pitch + 2) / 2, lineHeight > 30 ? 15 : 2];
  const top = (spare ? 0 : HEADING) + (usable - lines * lineHeight) / 2 + above;
  const boxes = nodes.map(({ cell }): Box => {
    const at = cell.col - first;
    return [left + (at % across) * pitch, top + Math.floor(at / across) * lineHeight, pitch - 2, cellHeight];
  });
  const indices = nodes.flatMap((node, at) => {
    const [[x, y, width], name] = [boxes[at] as Box, shortName(chart, node)];
    const names = [scene.model?.axes[0]?.longestName ? compact(name) : name];
    return above > 2
      ? fitted(chart, measure, names, [x + width / 2, y - 7], { width, size: 11, fill: theme.muted })
      : [];
  });
  const heading = `${LETTERS[scene.layerKind]}[${drawnVariables(scene).map(chart.words.named)[0] ?? pictureWords[chart.words.lang].bars.cell}]`;
  const below = ([x, y, width, height]: Box, share = 0.5): Point => [x + share * width, y + height + 1];
  const arc = (from: Box, to: Box): Arc => {
    const dx = to[0] - from[0];
    // Arrows come in side by side, the longest nearest to the far edge, so that none crosses another.
    const share = 0.5 + Math.sign(dx) * clamp(-0.3, Math.abs(dx) / pitch / 10 - 0.35, 0.3);
    const end = from[1] < to[1] ? ([to[0] + share * to[2], to[1] - 1] as Point) : below(to, share);
    const start = from[1] > to[1] ? ([from[0] + from[2] / 2, from[1] - 13] as Point) : below(from);
    const sag =
      from[1] === to[1]
        ? Math.min(lines > 1 ? 2 * (lineHeight - cellHeight - above) : usable - lineHeight, 18 + Math.abs(dx) / 4)
        : 0;
    return [start, [(start[0] + end[0]) / 2, (start[1] + end[1]) / 2 + sag], end];
  };
  return {
    boxes,
    items: [...indices, ...(spare ? [] : [remark(chart, heading, [left, top - 26], stressed(chart))])],
    arc,
  };
}

function sideBySide(chart: ArrayChart): Arrangement {
  const [{ scene, surface, nodes }, spare] = [chart, isSpare(chart)];
  const [{ rows, cols }, { slice, variables, axes }] = [scene.board, scene.model as NonNullable<SceneInfo["model"]>];
  const [{ variable, values }, [down, across]] = [slice[0] as AxisInfo, drawnVariables(scene).map(chart.words.named)];
  const [margin, title, top] = spare ? [4, 4, 0] : [26, 32, 16];
  const height = surface.height - workingHeight(chart) - top;
  const options = Array.from(values, (_, at) => {
    const [wide, high] = [at + 1, Math.ceil(values.length / (at + 1))];
    return {
      wide,
      high,
      pitch: Math.min(56, (surface.width / wide - margin) / cols, (height / high - title - 2) / rows),
    };
  });
  const { wide, high, pitch } = options.reduce((best, own) => (own.pitch > best.pitch ? own : best));
  const [slotWidth, slotHeight] = [cols * pitch + margin, rows * pitch + title + 2];
  const corner = (at: number): Point => [
    (surface.width - wide * slotWidth) / 2 + (at % wide) * slotWidth + margin,
    top + (height - high * slotHeight) / 2 + Math.floor(at / wide) * slotHeight + title,
  ];
  const names = Array.from(values, String);
  const boxes = nodes.map(({ cell, state = "" }): Box => {
    const [x, y] = corner(names.indexOf(partsOf(state)[variables.indexOf(variable ?? "")] ?? ""));
    return [x + cell.col * pitch, y + cell.row * pitch, pitch - 1, pitch - 1];
  });
  const every = Math.ceil(15 / pitch);
  const items = names.flatMap((name, at) => {
    const [x, y] = corner(at);
    const ticks = (axis: AxisInfo | undefined, place: (along: number) => Point, align: "center" | "right") =>
      Array.from(axis?.values ?? [], String).flatMap((value, own) =>
        own % every
          ? []
          : remark(chart, value, place((own + 0.5) * pitch), {
              align,
              font: { ...stressed(chart, 9).font, weight: 400 },
            }),
      );
    return [
      remark(chart, `${chart.words.named(variable ?? "")} = ${name}`, [x, y - 19], {
        ...stressed(chart, 11),
        maxWidth: cols * pitch,
      }),
      ...ticks(axes[0], (along) => [x - 3, y + along], "right"),
      ...ticks(axes[1], (along) => [x + along, y - 6], "center"),
    ];
  });
  const captions = [
    remark(chart, `↓ ${down}`, [2, 7]),
    remark(chart, `${across} →`, [surface.width - 2, 7], { align: "right" }),
  ];
  return {
    boxes,
    items: spare ? [] : [...items, ...captions],
    arc: (from, to) => arcBetween(middleOf(from), middleOf(to), 0.15, 0.35 * pitch),
  };
}

/** One state's box, with its value and, where there is room, the item that it takes. `colour` is that item's. */
function cellOf(
  chart: ArrayChart,
  { spot, box }: Anchor,
  shade: Shade | undefined,
  colour: Uint8ClampedArray | undefined,
  isNew: boolean,
  measure: Measure,
): Item[] {
  const [{ scene, theme }, { value, level = 0, taken } = {} as Partial<Shade>] = [chart, shade];
  const [[x, y], [, , width, height]] = [middleOf(box), box];
  const [fill, ink] = colour ? [rgb(colour, 0), inkOn(colour, 0)] : [fillOf(chart, level), inkOf(chart, level)];
  const [radius, style] = [
    Math.min(6, height / 7),
    { width: width - 3, fill: ink, opacity: isNew ? fadeIn(chart) : 1 },
  ];
  const item =
    taken && height >= NAMED_HEIGHT
      ? fitted(chart, measure, [chart.words.named(taken[1])], [x, y + 0.27 * height], { ...style, size: 10 })
      : [];
  const number = { ...style, size: clamp(8, height / 2.7, 15), weight: height > 30 ? 600 : 400 };
  return [
    rect(box, { radius, fill: value ? theme.empty : theme.background, stroke: { colour: theme.line, width: 1 }, spot }),
    ...(level || colour ? [rect(box, { radius, fill, opacity: isNew ? chart.along : 1 })] : []),
    ...(value && height >= 11
      ? fitted(chart, measure, textsOf(chart, value, scene.layerKind), [x, y - 0.13 * height * item.length], number)
      : []),
    ...item,
  ];
}

const layOut = layingOut((chart: ArrayChart, measure) => {
  const { scene, theme, nodes, shades, working, selected } = chart;
  const { boxes, items, arc } = hasOneIndex(scene) ? inRow(chart, measure) : sideBySide(chart);
  const anchors = nodes.map(
    (node, at): Anchor => ({ spot: spotOf(node), box: boxes[at] as Box, isHidden: !node.isShown }),
  );
  const isNew = new Set(working.filling?.nodes.map(({ id }) => id));
  const palette = coloursOf(chart.showsDecisions ? shades.flatMap(({ taken }) => taken?.[1] ?? []) : [], theme.ramp);
  const cells = anchors.flatMap((anchor, at) => {
    const shade = shades[at];
    const own = shade && palette.size > 0 ? { ...shade, level: 0 } : shade;
    return cellOf(chart, anchor, own, palette.get(shade?.taken?.[1] ?? ""), isNew.has((nodes[at] as Node).id), measure);
  });
  const lit = anchors.filter((_, at) => isNew.has((nodes[at] as Node).id) && !isSpare(chart));
  const boxOf = (spot: Anchor["spot"]) => boxes[placeAmong(nodes, spot)];
  const arrows = working.equations.slice(-1).flatMap(({ spot, why }) =>
    why.terms.flatMap((term) => {
      const [from, to] = [boxOf(spotOf(term)), boxOf(spot)];
      if (term.lost || !from || !to) return [];
      const [x, y, width, height] = to;
      const own: Arc = [
        [x + 0.68 * width, y - 1],
        [x + 0.83 * width, y - Math.min(34, 1.2 * height)],
        [x + 0.96 * width, y - 1],
      ];
      const way = from === to || (sameCell(term.cell, spot) && term.state === spot.state) ? own : arc(from, to);
      return [
        ...arrow(way, { colour: theme.background, width: 3.5 }, 0),
        ...arrow(way, { colour: theme.accent, width: 1.5 }, 7),
      ];
    }),
  );
  return [
    ...items,
    // Cells that are too low for their item's name need a key.
    ...(isSpare(chart) || (boxes[0]?.[3] ?? 0) >= NAMED_HEIGHT ? [] : keyOf(chart, [...palette.keys()], 7, measure)),
    ...cells,
    ...lit.map((anchor) => ring(anchor, { colour: theme.accent, width: clamp(1, anchor.box[2] / 20, 2) }, 0)),
    ...annotations(chart, anchors, anchors[placeAmong(nodes, selected)]),
    ...arrows,
    ...layOutWorking(chart, working, measure),
  ];
});
