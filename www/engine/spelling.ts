// A page or an address may have names of its own beside our keys. One that is nearly a key is taken for a mistake.
import { PICTURE_KEYS, SCENE_KEYS } from "./key-table.js";

const KEYS: readonly string[] = [...SCENE_KEYS, ...PICTURE_KEYS];
/** HTML's own attribute, which is one letter from `rule`. */
const ROLE = "role";

/** Whether they are the same but for one letter that is added, dropped, changed, or swapped with its neighbour. */
function areNear(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const agreeAfter = (inA: number, inB: number) => a.slice(at + inA) === b.slice(at + inB);
  const areSwapped = a[at] === b[at + 1] && a[at + 1] === b[at] && agreeAfter(2, 2);
  return agreeAfter(1, 1) || agreeAfter(1, 0) || agreeAfter(0, 1) || areSwapped;
}

export function isMisspeltKey(name: string): boolean {
  if (KEYS.includes(name) || name === ROLE || !/^[a-z]\w{2,}$/i.test(name)) return false;
  return KEYS.some((key) => areNear(name.toLowerCase(), key));
}
