// The browser's storage, which may be forbidden or full, and may hold anything.

/** By name, since even reading `window.localStorage` can throw. */
type Area = "localStorage" | "sessionStorage";

/** What `read` makes of an item. Undefined if there is none, or if reading it throws. */
export function stored<T>(area: Area, name: string, read: (text: string) => T): T | undefined {
  try {
    const text = globalThis[area].getItem(name);
    return text === null ? undefined : read(text);
  } catch {
    return undefined;
  }
}

/** Says whether the browser has kept the item. */
export function store(area: Area, name: string, text: string): boolean {
  try {
    globalThis[area].setItem(name, text);
    return true;
  } catch {
    return false;
  }
}
