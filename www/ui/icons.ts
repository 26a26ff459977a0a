import { html } from "lit";

const ICONS = {
  first: "M7 6v12M17 6l-6 6 6 6",
  back: "M15 6l-6 6 6 6",
  play: "M8.5 5.5v13l10-6.5z",
  pause: "M7.5 6h2v12h-2zM14.5 6h2v12h-2z",
  forward: "M9 6l6 6-6 6",
  last: "M17 6v12M7 6l6 6-6 6",
  in: "M6 12h12M12 6v12",
  out: "M6 12h12",
};

/** The theme switch. The script that builds the lessons and the manual reads this line. */
export const MOON = "M20 14.5A8.5 8.5 0 0 1 9.5 4a8.5 8.5 0 1 0 10.5 10.5z";

export const COPY = "M9 9h11v11H9zM15 5V4H4v11h1";
export const TICK = "M5 12.5l5 5 9-11";

export const icon = (path: string) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;

/** An unavailable one keeps the focus that it has, which `disabled` would drop. */
export function iconButton(name: keyof typeof ICONS, label: string, act: () => void, available = true) {
  const kind = name === "play" || name === "pause" ? "square primary" : "square";
  return html`<button type="button" class=${kind} part="button" aria-label=${label} title=${label} aria-disabled=${!available} @click=${() => available && act()}>${icon(ICONS[name])}</button>`;
}
