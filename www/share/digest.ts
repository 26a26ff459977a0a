import type { Keys } from "../engine/keys.js";

/** Six characters that stand for these keys, by FNV-1a. */
export function digest(keys: Keys): string {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(JSON.stringify(Object.entries(keys).sort())))
    hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 8).toString(16).padStart(6, "0");
}
