import "../element.js";
import "./site.css";
import "../playground/playground.css";
import { isBrowserTooOld, load } from "../engine/wasm.js";
import { figureWords } from "../locale/figure.js";
import { langOf } from "../locale/lang.js";
import { reportStyles } from "../panels/check/report.js";
import { Playground } from "../playground/playground.js";
import widgets from "../ui/styles/widgets.css?inline";

// In a layer, so that the page's own rules win over the figure's widgets.
const sheet = new CSSStyleSheet();
sheet.replaceSync(`@layer widgets{${widgets}${reportStyles.cssText}}`);
document.adoptedStyleSheets = [sheet];

load().then(
  () => new Playground(),
  () => document.body.append(figureWords[langOf(navigator.language)][isBrowserTooOld() ? "oldBrowser" : "noWasm"]),
);
