// Which state a display list has at a point.
import type { Box, Item, Point } from "./display-list.js";
import type { Spot } from "./spot.js";

const isIn = ([x, y]: Point, [left, top, width, height]: Box) =>
  x >= left && x < left + width && y >= top && y < top + height;

/**
 * That of the topmost rectangle, circle or map that has one. Other items let the pointer through.
 * A drag goes on past the edge of a map, at the map's nearest state.
 */
export function spotAt(items: readonly Item[], point: Point, { isDrag = false } = {}): Spot | undefined {
  for (let at = items.length - 1; at >= 0; at--) {
    const spot = spotOn(items[at] as Item, point, isDrag);
    if (spot) return spot;
  }
  return undefined;
}

function spotOn(item: Item, [x, y]: Point, isDrag: boolean): Spot | undefined {
  if (item.kind === "rect") return isIn([x, y], item.box) ? item.spot : undefined;
  if (item.kind === "circle")
    return Math.hypot(x - item.centre[0], y - item.centre[1]) <= item.radius ? item.spot : undefined;
  if (item.kind !== "group") return undefined;
  const { items, offset = [0, 0], clip, clipRule, map } = item;
  const point: Point = [x - offset[0], y - offset[1]];
  const around = clip?.filter((box) => isIn(point, box)).length ?? 1;
  const isSeen = clipRule === "evenodd" ? around % 2 === 1 : around > 0;
  const spot = isSeen ? spotAt(items, point, { isDrag }) : undefined;
  return spot ?? (map && (isDrag || (isSeen && isIn(point, map.box))) ? map.nearest(point) : undefined);
}
