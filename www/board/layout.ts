// A frame's display list: its parts, from back to front.
import { axes } from "./axes.js";
import { cells } from "./cells.js";
import { decisions } from "./decisions.js";
import { group, type Item, type Measure } from "./display-list.js";
import type { Frame } from "./frame.js";
import { ground, start } from "./ground.js";
import { labels } from "./labels.js";
import { legend } from "./legend.js";
import { flows, overlay } from "./overlay.js";
import { badges, outlines } from "./pointed.js";
import { done, scoring } from "./roles.js";

export function layOut(frame: Frame, measure: Measure): Item[] {
  const values = labels(frame, measure);
  const marks = overlay(frame, measure, values.boxes);
  const signs = [...ground(frame, measure), ...done(frame), ...start(frame), ...decisions(frame, measure)];
  return [
    ...axes(frame, measure),
    ...legend(frame, measure),
    cells(frame),
    ...outlines(frame),
    group([...signs, ...values.items], { clip: [frame.geometry.box] }),
    ...scoring(frame),
    ...flows(frame),
    ...marks.items,
    ...badges(frame, marks.boxes),
  ];
}
