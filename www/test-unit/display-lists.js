// Frames and their display lists, without a canvas.
import "../pictures/install.js";
import { wholeArea } from "../board/crop.js";
import { visibleArea } from "../board/zoom.js";
import { PICTURE_KEYS } from "../engine/key-table.js";
import { flat, without } from "../engine/keys.js";
import { perform } from "../engine/slices.js";
import { load } from "../engine/wasm.js";
import { completeFrame } from "../figure/frame.js";
import { Solution } from "../figure/solution.js";
import { sceneWords } from "../problems/scene-words.js";

await load();

/** Each colour is its own name, and each level of the ramp is the grey of its number. */
const theme = {
  ...Object.fromEntries(["background", "text", "muted", "line", "empty", "accent", "mark"].map((name) => [name, name])),
  font: "monospace",
  ramp: new Uint8ClampedArray(2048).map((_, at) => (at % 4 === 3 ? 255 : (at >> 2) % 256)),
};
export const measure = (text, { size }) => 0.6 * size * text.length;

/** A card has margins of 25 on the left, 2 on the right, 19 above and 36 below, so this leaves 300 by 300. */
const SURFACE = { width: 327, height: 355, ratio: 1 };

export async function frameOf(keys, { marks, signal, surface = SURFACE } = {}) {
  const solution = new Solution(without(keys, PICTURE_KEYS), () => {});
  try {
    await perform(solution.run.prepare());
    solution.readScene();
    const { scene } = solution;
    const look = solution.run.look(flat(keys));
    const visible = visibleArea(look.zoom, wholeArea({ scene, look }, marks));
    const request = { look, surface, visible, theme, words: sceneWords(scene, keys.lang ?? "en"), marks };
    return (await completeFrame(solution, request, signal)).frame;
  } finally {
    solution.free();
  }
}

export const layOut = (frame, measure) => frame.layOut(measure);
export const listOf = async (keys, options) => layOut(await frameOf(keys, options), measure);

/** The items that are not groups, each with the opacity that its groups leave it. */
export const leaves = (items, outer = 1) =>
  items.flatMap(({ opacity = 1, ...item }) =>
    item.kind === "group" ? leaves(item.items, outer * opacity) : { ...item, opacity: outer * opacity },
  );
export const ofKind = (items, kind) => leaves(items).filter((item) => item.kind === kind);
export const tilesOf = (items) => ofKind(items, "rect").filter(({ spot }) => spot);
export const textsOf = (items) => ofKind(items, "text").map(({ text }) => text);
export const labelsOf = (items) => ofKind(items, "text").flatMap(({ spot, text }) => (spot ? { ...spot, text } : []));
export const middleOf = ({ box: [x, y, width, height] }) => [x + width / 2, y + height / 2];
