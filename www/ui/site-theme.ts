// The reader's choice of light or dark, which holds on all of the site's pages.
import { store, stored } from "./storage.js";

const STORE = "heatwalk-theme";

const read = () => stored("localStorage", STORE, String);

let chosen = read();

/** Undefined until the reader has chosen. The playground asks in every frame, so this does not read the storage. */
export const storedTheme = () => chosen;

/** Stores the theme that the page does not have now, and returns it. */
export function chooseOtherTheme(): string {
  const theme = getComputedStyle(document.documentElement).colorScheme === "dark" ? "light" : "dark";
  // If it is not kept, the choice lasts for this page only.
  if (store("localStorage", STORE, theme)) chosen = theme;
  return theme;
}

/** Calls back when the choice has changed elsewhere: in another tab, or on a page that Back has just left. */
export function watchTheme(changed: () => void): void {
  const check = () => {
    const now = read();
    if (now === chosen) return;
    chosen = now;
    changed();
  };
  addEventListener("storage", check);
  addEventListener("pageshow", check);
}
