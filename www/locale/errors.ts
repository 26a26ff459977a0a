// The core words its refusals in both languages.
import { HeatwalkError } from "../engine/error.js";
import { detailsOf } from "../engine/wasm.js";
import type { Lang } from "./lang.js";

/** What went wrong, for a reader. */
export const explain = (error: unknown, lang: Lang): string =>
  detailsOf(error)?.text[lang] ?? (error instanceof Error ? error.message : String(error));

/** `explain`, under the control that holds the value. */
export const explainAtField = (error: HeatwalkError, lang: Lang): string =>
  detailsOf(error)?.textAtField[lang] ?? error.message;

/** `explain`, under a judge's box. A fault in one number keeps the judge's name for that number. */
export function explainJudgeInput(error: unknown, lang: Lang): string {
  return error instanceof HeatwalkError && error.key === "input" ? explainAtField(error, lang) : explain(error, lang);
}
