// The shapes that stand for states: the rings that are drawn round them, and the way from one to the next by keyboard.
import { type Box, circle, type Item, type Point, rect, type Shape, type Stroke } from "../board/display-list.js";
import type { Frame } from "../board/frame.js";
import { badge, withNotes } from "../board/pointed.js";
import type { Spot } from "../board/spot.js";
import { clamp, contains, indexOf, sameCell } from "../board/tiles.js";
import type { Area, Mark, Node, Shade } from "../generated/core.js";
import { inFull } from "./chart.js";

export interface Anchor {
  spot: Spot;
  box: Box;
  isRound?: boolean;
  /** Where it stands for several cells. */
  cells?: Area | undefined;
  /** Whether the table would show another state in its cell. */
  isHidden?: boolean;
}

export const spotOf = ({ cell, state }: Pick<Node, "cell" | "state">): Spot => ({
  ...cell,
  ...(state !== undefined && { state }),
});

export const roundAnchor = (spot: Spot, [x, y]: Point, radius: number): Anchor => ({
  spot,
  box: [x - radius, y - radius, 2 * radius, 2 * radius],
  isRound: true,
});

export const middleOf = ([x, y, width, height]: Box): Point => [x + width / 2, y + height / 2];

/** The place of the node that a spot means. One that names only a cell means the state that the table shows there. */
export function placeAmong(nodes: Node[], spot: Spot | undefined): number {
  const inCell = (node: Node) => sameCell(node.cell, spot);
  if (spot?.state !== undefined) return nodes.findIndex(({ state }) => state === spot.state);
  const shown = nodes.findIndex((node) => inCell(node) && node.isShown);
  return shown >= 0 ? shown : nodes.findIndex(inCell);
}

/** A state in a few characters. */
export const shortName = ({ scene, words }: Frame, { cell, state }: Pick<Node, "cell" | "state">) =>
  indexOf(scene, words, cell, state);

/** A name without the spaces after its commas. */
export const compact = (name: string) => name.replaceAll(", ", ",");

export const fullName = ({ words }: Frame, { cell, state }: Node) =>
  state === undefined ? words.place(cell) : words.state(state);

/** A picture of some states, each with its value. */
export interface NodeChart extends Frame {
  nodes: Node[];
  shades: Shade[];
}

export function readNode(this: NodeChart, spot: Spot): string | undefined {
  const [{ scene, words }, at] = [this, placeAmong(this.nodes, spot)];
  const [node, { value, taken } = {} as Partial<Shade>] = [this.nodes[at], this.shades[at]];
  if (!node) return undefined;
  const absent = scene.fills ? words.asked.fill.pending : words.noState;
  const parts = [
    value ? inFull(this, value, scene.layerKind) : absent,
    taken && words.asked.takes(words.named(taken[1])),
  ];
  return `${fullName(this, node)}${node.isDone ? `, ${words.asked.roles.done}` : ""}: ${parts.filter(Boolean).join(" · ")}`;
}

export function ring({ box: [x, y, width, height], isRound }: Anchor, stroke: Stroke, outset = 1): Shape {
  if (isRound) return circle([x + width / 2, y + height / 2], width / 2 + outset, { stroke });
  return rect([x - outset, y - outset, width + 2 * outset, height + 2 * outset], {
    radius: Math.min(6, width / 6) + outset,
    stroke,
  });
}

const overlaps = (a: Area, b: Area) =>
  a.top < b.top + b.rows && b.top < a.top + a.rows && a.left < b.left + b.cols && b.left < a.left + a.cols;

function isMarked({ step }: Frame, { spot, cells }: Anchor, mark: Mark): boolean {
  if (spot.stop !== undefined) return mark.step === spot.stop;
  const isNow = mark.step === undefined || mark.step === (spot.step ?? step);
  return isNow && mark.boxes.some((box) => (cells ? overlaps(box, cells) : contains(box, spot)));
}

/** Rings for the author's marks, with the numbers of their notes, for a panel's boxes, and for the selected one. */
export function annotations(chart: Frame, anchors: Anchor[], selected: Anchor | undefined): Item[] {
  const { theme, surface, pointed = [], marks } = chart;
  const weightOf = ({ box }: Anchor) => clamp(1.5, box[2] / 12, 3);
  const boxed = (marks?.boxes ?? []).flatMap(({ at, style }) => {
    const own = anchors.find(
      ({ spot, isHidden }) =>
        spot.step === undefined && (at.state ? at.state === spot.state : sameCell(at, spot) && !isHidden),
    );
    const stroke = {
      colour: style === "crossed" ? theme.text : theme.accent,
      width: 2,
      dashes: style === "solid" ? [] : [3, 4],
    };
    return own ? ring(own, stroke, own.isRound ? 3 : 0) : [];
  });
  const authors = pointed.flatMap((mark) => {
    const marked = anchors.filter((anchor) => isMarked(chart, anchor, mark));
    const [x, y, width] = marked.at(-1)?.box ?? [];
    // A bar has its number just above it.
    const drop = marked.at(-1)?.isRound ? 0 : 7;
    const corner: Point = [Math.min((x ?? 0) + (width ?? 0), surface.width - 9), Math.max((y ?? 0) + drop, 9)];
    return [
      ...marked.map((anchor) => ring(anchor, { colour: theme.mark, width: weightOf(anchor) }, 2.5)),
      ...(mark.note && marked.length > 0 ? badge(theme, withNotes(pointed).indexOf(mark) + 1, corner) : []),
    ];
  });
  return [
    ...boxed,
    ...(selected ? [ring(selected, { colour: theme.accent, width: weightOf(selected) })] : []),
    ...authors,
  ];
}

/** The nearest state in a direction, among the shapes of a display list. With nothing selected, it is the first. */
export function neighbour(
  this: Frame,
  items: readonly Item[],
  from: Spot | undefined,
  down: number,
  across: number,
): Spot | undefined {
  const stops = items.flatMap((item) => {
    const at = item.kind === "circle" ? item.centre : item.kind === "rect" && middleOf(item.box);
    return item.spot && at ? { spot: item.spot, at } : [];
  });
  const inCell = stops.filter(({ spot }) => sameCell(spot, from) && (!from?.state || spot.state === from.state));
  const here = inCell.findLast(({ spot }) => (spot.step ?? 0) <= (from?.step ?? this.step)) ?? inCell[0];
  if (!here) return (stops.find(({ spot }) => sameCell(spot, this.scene.start)) ?? stops[0])?.spot;
  const ahead = stops.flatMap(({ spot, at }) => {
    const [dx, dy] = [at[0] - here.at[0], at[1] - here.at[1]];
    const [forward, aside] = [dx * across + dy * down, Math.abs(dx * down - dy * across)];
    return forward > 1 ? { spot, distance: forward + 3 * aside } : [];
  });
  return (ahead.sort((a, b) => a.distance - b.distance)[0] ?? here).spot;
}
