import { HeatWalk } from "./heat-walk.js";
import { followProseLinks } from "./prose-links.js";

// A server may have no registry, and a script pasted once per figure finds the name taken.
if (globalThis.customElements && !customElements.get("heat-walk")) {
  customElements.define("heat-walk", HeatWalk);
  // Lit lends a server a registry, but no document.
  if (globalThis.document) followProseLinks();
}
