// Paints a display list on a canvas.
import type { Font, Item, Measure, Shape } from "./display-list.js";

type Context = CanvasRenderingContext2D;

let scratch: Context | null | undefined;

const cssOf = ({ weight, size, family }: Font) => `${weight} ${size}px ${family}`;

/** Setting a canvas's font is slow, even to the one that it has. Nothing else may set it while this is in use. */
function fontSetter(ctx: Context): (font: Font) => void {
  let current = "";
  return (font) => {
    const css = cssOf(font);
    if (css !== current) ctx.font = current = css;
  };
}

/** Measure on the canvas that will be painted, since its language decides which fonts stand in for missing signs. */
export function measureOn(ctx: Context): Measure {
  const widths = new Map<string, number>();
  return (text, font) => {
    const key = `${cssOf(font)}\n${text}`;
    if (!widths.has(key)) {
      ctx.font = cssOf(font);
      widths.set(key, ctx.measureText(text).width);
    }
    return widths.get(key) as number;
  };
}

export function paint(ctx: Context, items: readonly Item[], opacity = 1): void {
  const setFont = fontSetter(ctx);
  for (const item of items) {
    const alpha = opacity * (item.opacity ?? 1);
    if (alpha <= 0) continue;
    ctx.globalAlpha = alpha;
    switch (item.kind) {
      case "rect":
        // Dense terrain has many thousands of these, and a path for each would be slower.
        if (item.fill && !item.radius && !item.stroke) {
          ctx.fillStyle = item.fill;
          ctx.fillRect(...item.box);
          break;
        }
        ctx.beginPath();
        ctx.roundRect(...item.box, item.radius ?? 0);
        if (item.gradient) {
          const ramp = ctx.createLinearGradient(item.box[0], 0, item.box[0] + item.box[2], 0);
          for (const [at, colour] of item.gradient.entries())
            ramp.addColorStop(at / (item.gradient.length - 1), colour);
          ctx.fillStyle = ramp;
          ctx.fill();
        }
        fillAndStroke(ctx, item);
        break;
      case "circle":
        ctx.beginPath();
        ctx.arc(...item.centre, item.radius, 0, 2 * Math.PI);
        fillAndStroke(ctx, item);
        break;
      case "lines":
        ctx.beginPath();
        for (let at = 0; at < item.ends.length; at += 4) {
          ctx.moveTo(item.ends[at] as number, item.ends[at + 1] as number);
          ctx.lineTo(item.ends[at + 2] as number, item.ends[at + 3] as number);
        }
        fillAndStroke(ctx, item);
        break;
      case "path": {
        const { at, scale = 1, angle = 0 } = item.transform ?? {};
        ctx.save();
        if (at) ctx.translate(...at);
        ctx.rotate(angle);
        ctx.scale(scale, scale);
        fillAndStroke(ctx, item, new Path2D(item.data));
        ctx.restore();
        break;
      }
      case "text":
        setFont(item.font);
        ctx.fillStyle = item.fill;
        ctx.textAlign = item.align ?? "left";
        ctx.textBaseline = item.baseline ?? "middle";
        ctx.fillText(item.text, ...item.at, item.maxWidth);
        break;
      case "image":
        scratch ??= document.createElement("canvas").getContext("2d");
        if (!scratch) break;
        if (scratch.canvas.width !== item.cols || scratch.canvas.height !== item.rows)
          Object.assign(scratch.canvas, { width: item.cols, height: item.rows });
        scratch.putImageData(new ImageData(item.pixels, item.cols, item.rows), 0, 0);
        ctx.imageSmoothingEnabled = false;
        ctx.drawImage(scratch.canvas, ...item.box);
        break;
      case "group":
        ctx.save();
        if (item.offset) ctx.translate(...item.offset);
        if (item.clip) {
          ctx.beginPath();
          for (const box of item.clip) ctx.rect(...box);
          ctx.clip(item.clipRule);
        }
        paint(ctx, item.items, alpha);
        ctx.restore();
    }
  }
}

/** Without a path, it takes the context's own. */
function fillAndStroke(ctx: Context, { fill, stroke }: Shape, path?: Path2D): void {
  if (fill) {
    ctx.fillStyle = fill;
    if (path) ctx.fill(path, "evenodd");
    else ctx.fill();
  }
  if (!stroke) return;
  ctx.strokeStyle = stroke.colour;
  ctx.lineWidth = stroke.width;
  ctx.lineCap = stroke.isSharp ? "butt" : "round";
  ctx.lineJoin = stroke.isSharp ? "miter" : "round";
  ctx.setLineDash(stroke.dashes ?? []);
  if (path) ctx.stroke(path);
  else ctx.stroke();
}
