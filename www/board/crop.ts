import type { Area, Look, SceneInfo } from "../generated/core.js";
import { problemOf } from "../problems/problems.js";
import type { Marks } from "./marks.js";
import { cornersOf, cropOf } from "./tiles.js";

/** All the tiles that are seen without zoom. A cropped picture is widened to show the selected cell and the marks. */
export function wholeArea({ scene, look }: { scene: SceneInfo; look: Look }, marks?: Marks): Area {
  const problem = problemOf(scene);
  if (!problem.crop || marks?.reach) return cropOf(scene, Math.max(look.step, marks?.reach ?? 0));
  const origin = problem.axes.origin(scene);
  const spots = [
    look.cell,
    ...look.marks.flatMap(({ boxes }) => boxes.flatMap(cornersOf)),
    ...(marks?.paths?.flatMap((path) => path.spots) ?? []),
    ...(marks?.arrows?.map((arrow) => arrow.to) ?? []),
  ];
  const reaches = spots.flatMap((spot) => (spot ? [spot.row - origin.row, spot.col - origin.col].map(Math.abs) : []));
  return cropOf(scene, Math.max(look.step, ...reaches));
}
