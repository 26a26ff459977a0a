import { PICTURE_KEYS, SCENE_KEYS } from "./key-table.js";
import { isMisspeltKey } from "./spelling.js";
import { bounded } from "./wasm.js";

export const ALL_KEYS: readonly string[] = [...SCENE_KEYS, ...PICTURE_KEYS];

export const isSceneKey = (name: string) => (SCENE_KEYS as readonly string[]).includes(name);

export type Keys = Record<string, string>;

/** The keys among `names` that have a value. */
export function collect<Name extends string>(
  names: readonly Name[],
  read: (name: Name) => string | null | undefined,
): Keys {
  const keys: Keys = {};
  for (const name of names) {
    const value = read(name);
    if (value != null) keys[name] = value;
  }
  return keys;
}

/** The scene alone, without the picture's keys. */
export const sceneOf = (keys: Keys): Keys => collect(SCENE_KEYS, (name) => keys[name]);

/** Without the keys that have no value. */
export const defined = (keys: Record<string, string | undefined>): Keys =>
  collect(Object.keys(keys), (name) => keys[name]);

export const without = (keys: Keys, names: readonly string[]): Keys =>
  collect(Object.keys(keys), (name) => (names.includes(name) ? undefined : keys[name]));

/** Misspelt keys are kept for the core to refuse, unless the hash is only an anchor's name. */
export function fromHash(hash: string): Keys {
  const parameters = new URLSearchParams(hash.replace(/^#/, ""));
  const misspelt = hash.includes("=") ? [...parameters.keys()].filter(isMisspeltKey) : [];
  return collect([...ALL_KEYS, ...misspelt], (name) => parameters.get(name));
}

/** As `URLSearchParams` writes it, but with the signs of cells and moves left readable. */
export function toHash(keys: Keys): string {
  return `#${new URLSearchParams(keys)}`.replace(/%2C|%3A|%2F/g, decodeURIComponent);
}

export function setAttributes(element: Element, keys: Keys): void {
  for (const name of ALL_KEYS) {
    const value = keys[name];
    if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

/** As the core takes them: each key followed by its value. */
export const flat = (keys: Keys): string[] => Object.entries(keys).flat().map(bounded);
