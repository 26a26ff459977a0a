import { HeatWalk } from "./element/heat-walk.js";
import { followProseLinks } from "./element/prose-links.js";
import type { Integer } from "./engine/solve.js";

export { HeatWalk };

// A server may have no registry, and a script pasted once per figure finds the name taken.
if (globalThis.customElements && !customElements.get("heat-walk")) {
  customElements.define("heat-walk", HeatWalk);
  // Lit lends a server a registry, but no document.
  if (globalThis.document) followProseLinks();
}

declare global {
  interface HTMLElementTagNameMap {
    "heat-walk": HeatWalk;
  }
  interface GlobalEventHandlersEventMap {
    "heatwalk-step": CustomEvent<{ step: number }>;
    "heatwalk-select": CustomEvent<{ cell: Integer[] | undefined; step: number }>;
  }
}
