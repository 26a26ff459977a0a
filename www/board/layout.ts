// The table's display list: its parts, from back to front.
import { axes } from "./axes.js";
import { cells } from "./cells.js";
import { group, type Item, type Measure } from "./display-list.js";
import type { TableFrame } from "./frame.js";
import { ground, start } from "./ground.js";
import { labels } from "./labels.js";
import { legend } from "./legend.js";
import { flows, overlay } from "./overlay.js";
import { badges, outlines } from "./pointed.js";
import { done, scoring } from "./roles.js";

/** `more` has further signs for its tiles. */
export function layOutTable(frame: TableFrame, measure: Measure, more: Item[] = []): Item[] {
  const values = labels(frame, measure);
  const marks = overlay(frame, measure, values.boxes);
  const signs = [...ground(frame, measure), ...done(frame), ...start(frame), ...more];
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

/** The method `layOut` of a table that has nothing more. */
export function layOutPlain(this: TableFrame, measure: Measure): Item[] {
  return layOutTable(this, measure);
}
