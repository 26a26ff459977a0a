import type { Panel as PanelName } from "../generated/core.js";
import { cell } from "./cell/cell.js";
import { check } from "./check/check.js";
import { code } from "./code/code.js";
import { cost } from "./cost/cost.js";
import type { PanelKind } from "./panel.js";
import { path } from "./path/path.js";
import { quiz } from "./quiz/quiz.js";
import { sample } from "./sample/sample.js";

/** In the order of their tabs. */
export const KINDS: Record<Exclude<PanelName, "none">, PanelKind> = { cell, path, code, cost, sample, quiz, check };
