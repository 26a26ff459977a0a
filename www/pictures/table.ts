// The table with all that only a model or a walk with no end has: labels, jumps, decisions, and the order of filling.
import { fontOf } from "../board/canvas-theme.js";
import { circle, group, type Item, type Measure, path, text } from "../board/display-list.js";
import type { TableFrame } from "../board/frame.js";
import { showsLabels, textColourOn } from "../board/labels.js";
import { layOutTable } from "../board/layout.js";
import type { Marks } from "../board/marks.js";
import { clamp, contains, sameCell } from "../board/tiles.js";
import { type Assembled, assembleTable, type FrameRequest } from "../figure/frame.js";
import type { Solution } from "../figure/solution.js";
import { spotOf } from "./anchors.js";
import { angleOf, arcBetween, arrow, distance, towards } from "./arcs.js";
import { assembleArray } from "./array.js";
import { PENDING } from "./chart.js";
import { byDecision, DECISION_PITCH, decisionKey, decisions } from "./decisions.js";
import { describeWorking, layOutWorking, type Working, workingHeight, workingOf } from "./working.js";

/** More cells than this that are filled in at once are not outlined. */
const MOST_OUTLINED = 200;

interface FullTable extends TableFrame {
  working: Working | undefined;
  showsDecisions: boolean;
}

export function assembleFullTable(solution: Solution, request: FrameRequest): Assembled {
  const [{ scene }, { look, surface, theme }] = [solution, request];
  const array = scene.fills && assembleArray(solution, request);
  if (array) return array;
  const height = surface.height - (scene.fills ? workingHeight({ scene, surface }) : 0);
  const table = assembleTable(solution, { ...request, surface: { ...surface, height } });
  const working = scene.fills ? workingOf(solution, request) : undefined;
  if (!table.frame || (scene.fills && !working)) return PENDING;

  const { geometry, tint } = table.frame;
  const [{ area, block }, isColoured] = [tint.heat, look.scale === "decision"];
  const asked =
    scene.model?.hasDecisions && (geometry.pitch >= DECISION_PITCH || (isColoured && block[0] * block[1] === 1))
      ? solution.ask("decisions", [look.step, area], (run) => run.decisions(look.step, area))
      : undefined;
  if (isColoured && asked?.pending) return PENDING;
  const decided = isColoured && asked?.value?.length ? asked.value : undefined;
  const frame: FullTable = {
    ...table.frame,
    ...(decided && { tint: byDecision(tint, decided, theme.ramp), hidesLegend: true }),
    surface,
    decisions: asked?.value,
    showsDecisions: Boolean(decided),
    working,
    layOut,
  };
  if (working) frame.description = describeWorking(frame, working);
  return { ...table, frame, pending: table.pending || Boolean(asked?.pending) };
}

function layOut(this: FullTable, measure: Measure): Item[] {
  const working = this.isBare ? undefined : this.working;
  const frame = working && !this.marks ? { ...this, marks: marksOf(this, working) } : this;
  const hasKey = this.showsDecisions && this.geometry.surface.variant !== "board";
  return [
    ...layOutTable(frame, measure, [...jumps(frame), ...names(frame, measure), ...decisions(frame, measure)]),
    ...(hasKey ? decisionKey(frame, measure) : []),
    ...(working ? layOutWorking(frame, working, measure) : []),
  ];
}

/** The cells that this step fills in, and arrows from those that its equation reads. */
function marksOf({ scene, step }: TableFrame, { filling, equations, isSelected }: Working): Marks {
  // A finished board with jumps has lines enough.
  if (step === scene.steps && scene.model?.jumps.length && !isSelected) return {};
  const filled = filling && filling.count <= MOST_OUTLINED ? filling.nodes.filter(({ isShown }) => isShown) : [];
  return {
    boxes: filled.map((node) => ({ at: spotOf(node), style: "solid" })),
    arrows: equations
      .slice(-1)
      .flatMap(({ spot, why }) =>
        why.terms.filter(({ lost, drawn }) => drawn && !lost).map((term) => ({ from: spotOf(term), to: spot })),
      ),
  };
}

/** A model's labels: in the corner of their cells, or in the middle where no number stands. A history has them on its axis. */
function names(frame: TableFrame, measure: Measure): Item[] {
  const { scene, geometry, theme, words } = frame;
  const inCorner = showsLabels(frame);
  if (!geometry.projection.reusesTiles || geometry.pitch < (inCorner ? 26 : 13)) return [];
  const font = fontOf(theme, inCorner ? clamp(8, geometry.pitch / 4.6, 16) : clamp(7, geometry.pitch / 2.4, 18), 700);
  return (scene.model?.labels ?? []).flatMap(({ cell, text: name }) => {
    if (!cell || !contains(frame.tint.heat.area, cell) || (!inCorner && sameCell(cell, scene.start))) return [];
    const [[x, y, width, height], own] = [geometry.rect(cell), name[words.lang]];
    if (measure(own, font) > 1.3 * width) return [];
    const style = {
      font,
      fill: textColourOn(frame, cell),
      maxWidth: width - (inCorner ? 4 : 1),
      opacity: inCorner ? 0.8 : 1,
    };
    if (!inCorner) return text(own, [x + width / 2, y + height / 2 + 0.5], { ...style, align: "center" });
    return text(own, [x + width - font.size / 3, y + 0.8 * font.size], { ...style, align: "right" });
  });
}

/** A jump up the board is a ladder, and any other a curved arrow with a head like a snake's. */
function jumps({ scene, geometry, theme }: TableFrame): Item[] {
  const [{ pitch }, all] = [geometry, geometry.projection.reusesTiles ? (scene.model?.jumps ?? []) : []];
  const width = clamp(1, pitch / 26, 2);
  return all.map(([first, last]) => {
    const [from, to] = [geometry.centre(first), geometry.centre(last)];
    const rim = { colour: theme.background, width: 1.6 * width + 1 };
    if (last.row >= first.row) {
      const arc = arcBetween(from, to, 0.2, 0);
      const trimmed: typeof arc = [from, arc[1], towards(to, angleOf(to, arc[1]), 0.25 * pitch)];
      const stroke = { colour: theme.text, width: 1.5 * width };
      return group(
        [
          ...arrow(trimmed, rim, 0),
          ...arrow(trimmed, stroke, 5 * width),
          circle(from, 2.6 * width, { fill: theme.text }),
        ],
        { opacity: 0.8 },
      );
    }
    const [angle, length, half] = [angleOf(from, to), distance(from, to) - 0.3 * pitch, 0.09 * pitch];
    const rungs = Array.from(
      { length: Math.floor(length / (2.4 * half)) },
      (_, at) => `M${(at + 0.6) * 2.4 * half} ${-half}v${2 * half}`,
    );
    const [data, transform] = [`M0 ${-half}H${length}M0 ${half}H${length}${rungs.join("")}`, { at: from, angle }];
    return group(
      [path(data, { stroke: rim, transform }), path(data, { stroke: { colour: theme.mark, width }, transform })],
      { opacity: 0.85 },
    );
  });
}
