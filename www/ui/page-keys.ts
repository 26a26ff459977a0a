// The language and the theme, which an address may hold for its whole page.
import { collect, type Keys } from "../engine/keys.js";
import { store, stored } from "./storage.js";

export const PAGE_KEYS = ["lang", "theme"] as const;

const STORE = "heatwalk-page-keys";
/** The state of each entry of the browser's history that has been opened. */
export const VISITED = "heatwalk";

/** Whether Back, Forward or a reload has led here, and not a link. From now on, this entry has been visited. */
export function visitEntry(): boolean {
  if (history.state === VISITED) return true;
  history.replaceState(VISITED, "");
  return false;
}

/** The page keys that are in use in this tab of the browser. An older entry of its history must not undo them. */
export function latestPageKeys(): Keys {
  const keys = new URLSearchParams(stored("sessionStorage", STORE, String));
  return collect(PAGE_KEYS, (name) => keys.get(name));
}

export function storePageKeys(keys: Keys): void {
  store("sessionStorage", STORE, String(new URLSearchParams(collect(PAGE_KEYS, (name) => keys[name]))));
}
