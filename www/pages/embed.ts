// embed.html: one figure that fills its frame. The element itself comes from heatwalk.js.
import "./embed.css";
import type { HeatWalk } from "../element.js";
import { isMisspeltKey } from "../engine/spelling.js";
import { bilingual, langOf } from "../locale/lang.js";

const OPEN = bilingual("Open this figure in Heatwalk", "Heatwalk에서 이 그림 열기");

/** All that depends on the frame's height, in a sheet that can be switched off without touching the DOM. */
const fillFrame = new CSSStyleSheet();
fillFrame.replaceSync(`
  :root, body, main, heat-walk, ::part(card) { height: 100% }
  heat-walk { --room: 100vh }
  ::part(card) { overflow: hidden auto }
  ::part(board) { flex-grow: 1; min-height: 96px }
  ::part(panel) { overflow: hidden auto }
  @media (max-width: 619px) {
    /* The board keeps a size at which its numbers can be read, and the panel takes what is left. */
    .with-panel::part(board) { flex-shrink: 1; height: min(98vw, 380px); min-height: min(84vw, 320px, 100vh - 250px) }
    .with-panel::part(ledger), .with-panel::part(balance), .with-panel::part(readout) { display: none }
    ::part(panel) { flex: 1 1000 auto; min-height: 96px; margin-inline: -4px; padding-inline: 4px }
  }
  @media (max-width: 619px) and (max-height: 720px) {
    .with-panel::part(board) { flex: 0 1 min(94vw, 320px) }
    .with-panel::part(final) { display: none }
    .with-panel::part(title) { min-height: 0 }
  }
  @media (max-height: 500px) { ::part(ledger) { display: none } }
  @media (max-height: 400px) { ::part(balance), ::part(options), ::part(final) { display: none } }
  @media (max-height: 400px) and (max-width: 619px) { ::part(panel) { display: none } }
  @media (max-height: 330px) { ::part(readout) { display: none } }
  @media (max-height: 290px) { ::part(answer) { display: none } }
  @media (max-height: 245px) { ::part(title) { display: none } ::part(board) { min-height: 0 } }
`);
document.adoptedStyleSheets = [fillFrame];

let figure: HTMLElement | undefined;
let reportedHeight: number | undefined;

function wantedHeight(element: HTMLElement): number {
  // Measuring lets the parts grow to their full height, which resets their scroll positions.
  const parts = element.shadowRoot?.querySelectorAll("[part=card], [part=panel]") ?? [];
  const scrollTops = [...parts].map((part) => [part, part.scrollTop] as const);
  fillFrame.disabled = true;
  const { height } = element.getBoundingClientRect();
  fillFrame.disabled = false;
  for (const [part, top] of scrollTops) if (top > 0) part.scrollTop = top;
  return Math.ceil(height);
}

function reportHeight(): void {
  if (!figure || parent === window) return;
  const height = wantedHeight(figure);
  if (height === reportedHeight || height === 0) return;
  reportedHeight = height;
  // Any site may hold the frame, and a height is no secret.
  parent.postMessage({ type: "heatwalk-height", height }, "*");
}

const changes = new MutationObserver(reportHeight);

/** A new element each time, since an old one would keep what the reader chose in it. */
function show(): void {
  const keys = new URLSearchParams(location.hash.slice(1));
  const lang = langOf(keys.get("lang") ?? navigator.language);
  keys.set("lang", lang);
  document.documentElement.lang = lang;
  figure?.remove();
  figure = document.createElement("heat-walk");
  // The element's own keys alone, and misspelt ones for it to refuse: a link must not set any other attribute.
  const ownKeys = (figure.constructor as typeof HeatWalk).observedAttributes ?? [];
  for (const name of [...ownKeys, ...[...keys.keys()].filter(isMisspeltKey)]) {
    const value = keys.get(name);
    if (value !== null) figure.setAttribute(name, value);
  }
  const word = (name: string) => keys.get(name)?.trim().toLowerCase();
  figure.classList.toggle("with-panel", word("toolbar") === "full" || (word("panel") ?? "none") !== "none");
  figure.classList.toggle("card", (word("variant") ?? "card") === "card");
  const link = { href: `index.html${location.hash}`, target: "_blank", textContent: OPEN[lang] };
  figure.append(Object.assign(document.createElement("a"), link));
  changes.disconnect();
  if (figure.shadowRoot) changes.observe(figure.shadowRoot, { childList: true, characterData: true, subtree: true });
  document.querySelector("main")?.append(figure);
}

addEventListener("hashchange", show);
addEventListener("resize", reportHeight);
show();
