// Names that keep one figure's files apart from another's, in a folder of downloads or of a blog.
import { collect, type Keys, sceneOf } from "../engine/keys.js";
import { digest } from "./digest.js";
import type { Animation } from "./gif.js";
import type { SharedFigure } from "./shared-figure.js";

export type FigureFile = "html" | "png" | "gif" | "svg" | "animated.svg" | "csv" | "json";

/** The picture keys that change an animation. It has its own range of steps, and no controls, zoom or panel. */
const DRAWN_IN_GIF = [
  "cell",
  "scale",
  "labels",
  "speed",
  "heading",
  "caption",
  "glossary",
  "marks",
  "lang",
  "picture",
  "sweep",
];

function contentsOf({ keys, dark }: SharedFigure, kind: FigureFile, animation?: Animation): Keys {
  if (kind === "csv" || kind === "json") return sceneOf(keys);
  const theme = String(dark);
  if (kind !== "gif" && kind !== "animated.svg") return { ...keys, theme };
  const drawn = {
    ...sceneOf(keys),
    ...collect(DRAWN_IN_GIF, (name) => keys[name]),
    theme,
    range: String(animation?.range),
  };
  return kind === "gif" ? { ...drawn, width: String(animation?.width) } : drawn;
}

/** As `heatwalk-walk-4x5-3fa2c1.gif`. */
export function nameOf(shared: SharedFigure, kind: FigureFile, animation?: Animation): string {
  const { scene, look, keys } = shared;
  const size = scene.model || !keys.size ? "" : `-${scene.board.rows}x${scene.board.cols}`;
  const step = kind === "png" || kind === "svg" ? `-step${look.step}` : "";
  return `heatwalk-${scene.problem}${size}-${digest(contentsOf(shared, kind, animation))}${step}.${kind}`;
}
