// Writes a display list as SVG. It needs no DOM.
import type { Box, Item, Measure, Shape } from "./display-list.js";

/** Fonts that have the same widths, one of which nearly every system has. */
export const SVG_FONT = "Arial, Helvetica, 'Liberation Sans', sans-serif";

/** Characters of those fonts, with their widths in ems. Any other is taken to be as wide as a digit. */
const WIDTHS: [RegExp, number][] = [
  [/[ .,:;!/[\]()|'·fijlrtI-]/, 0.29],
  [/[mwMW%…→←]|[\u1100-\u11ff\u2600-\u27bf\u2e80-\uffff]/, 0.95],
  [/[A-Z]/, 0.69],
  [/[=+−<>×÷≈≡]/, 0.584],
];

export const measureSvg: Measure = (text, { size, weight }) =>
  [...text].reduce((sum, character) => sum + (WIDTHS.find(([some]) => some.test(character))?.[1] ?? 0.556), 0) *
  size *
  (weight > 500 ? 1.06 : 1);

/** XML has no way to write most control characters, or half of a surrogate pair. */
export const escapeXml = (text: string) =>
  text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ").replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const rounded = (length: number) => String(Math.round(length * 100) / 100);

type Attributes = Record<string, string | number | undefined | false>;

export function tag(name: string, attributes: Attributes, content = ""): string {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined || value === false
      ? []
      : ` ${key}="${typeof value === "number" ? rounded(value) : escapeXml(value)}"`,
  );
  return `<${name}${written.join("")}${content ? `>${content}</${name}>` : "/>"}`;
}

const hex = (channels: Iterable<number>) =>
  `#${Array.from(channels, (own) => own.toString(16).padStart(2, "0")).join("")}`;

/** Programs other than browsers may not know the newer ways to write a colour. */
function paintOf(property: string, colour: string | undefined): Attributes {
  const [red, green, blue, opacity = 1] = colour?.startsWith("rgb") ? (colour.match(/[\d.]+/g) ?? []).map(Number) : [];
  if (red === undefined) return { [property]: colour ?? "none" };
  return { [property]: hex([red, green ?? 0, blue ?? 0]), [`${property}-opacity`]: opacity < 1 && opacity };
}

function styleOf({ fill, stroke, opacity = 1 }: Shape): Attributes {
  return {
    ...paintOf("fill", fill),
    ...(stroke && {
      ...paintOf("stroke", stroke.colour),
      "stroke-width": stroke.width,
      "stroke-dasharray": stroke.dashes?.join(" ") || undefined,
      "stroke-linecap": stroke.isSharp && "butt",
      "stroke-linejoin": stroke.isSharp && "miter",
    }),
    opacity: opacity < 1 && opacity,
  };
}

const outlineOf = ([x, y, width, height]: Box) =>
  `M${rounded(x)} ${rounded(y)}h${rounded(width)}v${rounded(height)}h${rounded(-width)}z`;

/** Each colour of an image is one path, with a line for each run of it in a row. */
function image({ box: [x, y, width, height], rows, cols, pixels }: Extract<Item, { kind: "image" }>): string {
  const [words, runs] = [new Uint32Array(pixels.buffer), new Map<number, { at: number; data: string }>()];
  for (let at = 0, end = 0; at < words.length; at = end) {
    do end++;
    while (end % cols > 0 && words[end] === words[at]);
    const run = runs.get(words[at] as number) ?? { at, data: "" };
    run.data += `M${at % cols} ${Math.floor(at / cols)}h${end - at}`;
    runs.set(words[at] as number, run);
  }
  const paths = [...runs.values()].map(({ at, data }) => {
    const opacity = (pixels[4 * at + 3] as number) / 255;
    return tag("path", { d: data, stroke: hex(pixels.subarray(4 * at, 4 * at + 3)), opacity: opacity < 1 && opacity });
  });
  const transform = `matrix(${width / cols} 0 0 ${height / rows} ${x} ${y + height / rows / 2})`;
  return tag("g", { transform, "stroke-linecap": "butt", "shape-rendering": "crispEdges" }, paths.join(""));
}

/** Writes the lists of one document, which share their clips and gradients. */
export class SvgWriter {
  readonly #definitions = new Map<string, string>();

  /** Its ids begin with `prefix`, so that they stay apart from those of another picture in the same page. */
  constructor(readonly prefix: string) {}

  document(width: number, height: number, title: string, content: string): string {
    const root = { xmlns: "http://www.w3.org/2000/svg", width, height, viewBox: `0 0 ${width} ${height}`, role: "img" };
    const defaults = {
      "font-family": SVG_FONT,
      "fill-rule": "evenodd",
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
    };
    const definitions = [...this.#definitions].map(([markup, id]) => markup.replace(/^<\w+/, `$& id="${id}"`)).join("");
    return tag(
      "svg",
      { ...root, ...defaults },
      tag("title", {}, escapeXml(title)) + tag("defs", {}, definitions) + content,
    );
  }

  write(items: readonly Item[]): string {
    return items.map((item) => ((item.opacity ?? 1) > 0 ? this.#item(item) : "")).join("");
  }

  #define(markup: string): string {
    const id = this.#definitions.get(markup) ?? `${this.prefix}${this.#definitions.size}`;
    this.#definitions.set(markup, id);
    return `url(#${id})`;
  }

  #item(item: Item): string {
    const opacity = (item.opacity ?? 1) < 1 && item.opacity;
    switch (item.kind) {
      case "rect": {
        const [{ gradient, radius }, [x, y, width, height]] = [item, item.box];
        if (!(item.fill || item.stroke || gradient) || width <= 0 || height <= 0) return "";
        const stop = (colour: string, at: number, all: string[]) =>
          tag("stop", { offset: at / (all.length - 1), "stop-color": paintOf("fill", colour).fill });
        const fill = gradient && { fill: this.#define(tag("linearGradient", {}, gradient.map(stop).join(""))) };
        return tag("rect", {
          x,
          y,
          width,
          height,
          rx: radius ? Math.min(radius, width / 2, height / 2) : undefined,
          ...styleOf(item),
          ...fill,
        });
      }
      case "circle":
        return item.fill || item.stroke
          ? tag("circle", { cx: item.centre[0], cy: item.centre[1], r: item.radius, ...styleOf(item) })
          : "";
      case "lines": {
        const d = Array.from(item.ends, (length, at) => "M L "[at % 4] + rounded(length)).join("");
        return d && tag("path", { d, ...styleOf(item) });
      }
      case "path": {
        const { at, scale = 1, angle = 0 } = item.transform ?? {};
        const transform =
          at &&
          `translate(${at.map(rounded)}) rotate(${rounded((angle * 180) / Math.PI)}) scale(${scale.toPrecision(3)})`;
        const d = item.data.replace(/-?\d+\.\d{3,}(e-\d+)?/g, (number) => (Number(number) || 0).toFixed(2));
        return d && tag("path", { d, transform, ...styleOf(item) });
      }
      case "text": {
        const [{ text, font, align = "left", maxWidth = Infinity }, [x, y]] = [item, item.at];
        const isSqueezed = measureSvg(text, font) > maxWidth;
        const attributes = {
          x,
          y: item.baseline === "alphabetic" ? y : y + 0.33 * font.size,
          "font-size": font.size,
          "font-weight": font.weight > 500 && "bold",
          "text-anchor": { left: undefined, center: "middle", right: "end" }[align],
          textLength: isSqueezed && Math.max(0, maxWidth),
          lengthAdjust: isSqueezed && "spacingAndGlyphs",
        };
        return text && tag("text", { ...attributes, ...paintOf("fill", item.fill), opacity }, escapeXml(text));
      }
      case "image":
        return tag("g", { opacity }, image(item));
      case "group": {
        const [content, { offset, clip, clipRule }] = [this.write(item.items), item];
        if (!content || !(offset || clip || opacity)) return content;
        const outline = clip && tag("path", { d: clip.map(outlineOf).join(""), "clip-rule": clipRule });
        const clipPath = outline && this.#define(tag("clipPath", {}, outline));
        return tag(
          "g",
          { transform: offset && `translate(${offset.map(rounded)})`, "clip-path": clipPath, opacity },
          content,
        );
      }
    }
  }
}
