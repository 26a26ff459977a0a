// The addresses of a copy of this site.
import { type Keys, toHash } from "../engine/keys.js";
import type { SharedFigure } from "./shared-figure.js";

/** The script with the graph engine. It also runs every figure that heatwalk.js does. */
export const MODELS_SCRIPT = "heatwalk-models.js";

/** The one file that a page needs for this figure and its row. */
export function scriptFor({
  scene,
  keys,
  beside,
}: Pick<SharedFigure, "scene" | "keys" | "beside">): typeof MODELS_SCRIPT | "heatwalk.js" {
  if (beside?.some(({ needsModels }) => needsModels)) return MODELS_SCRIPT;
  const { model, ask, endless, modulus } = scene;
  return model || ask !== "value" || endless || modulus !== undefined || keys.picture || keys.sweep
    ? MODELS_SCRIPT
    : "heatwalk.js";
}

/** Names and numbers that mean nothing outside one machine or one network. */
const PRIVATE = [
  /^[^.:]*$|\.(localhost|local|internal|lan)$/,
  /^(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$/,
  /^\[(::1?|f[cd]\w\w:.*|fe80:.*)\]$/,
];

export const isPrivate = ({ hostname }: URL | Location = location) => PRIVATE.some((pattern) => pattern.test(hostname));

/** The address of the playground that is open. */
export const thisSite = () => location.href.replace(/[?#].*/, "");

export const embedAddress = (site: string, keys: Keys) => new URL("embed.html", site).href + toHash(keys);
