// The addresses of a copy of this site.
import { type Keys, toHash } from "../engine/keys.js";
import type { SceneInfo } from "../generated/core.js";

/** The script with the graph engine. It also runs every figure that heatwalk.js does. */
export const MODELS_SCRIPT = "heatwalk-models.js";

/** The one file that a page needs for this scene. */
export function scriptFor({ scene, keys }: { scene: SceneInfo; keys: Keys }): typeof MODELS_SCRIPT | "heatwalk.js" {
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
