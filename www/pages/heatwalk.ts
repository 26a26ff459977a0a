import "../element/define.js";
import { announceScript } from "../engine/cores.js";

// The bundle makes its exports the global `heatwalk`.
export { solve } from "../engine/solve.js";

announceScript();
