// Ways to work the share dialog, and to look inside what it downloads.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test as base } from "./site.js";

export { AWKWARD, snippets } from "./actions.js";
export { expect } from "./site.js";

export const test = base.extend({
  /** Opens the playground at a hash, and gives its share dialog. The test's server stands for a published copy. */
  share: async ({ page, site, shareUnpublished }, use) => {
    await page.addInitScript((site) => {
      if (location.href.startsWith(site)) localStorage.setItem("heatwalk-addresses", JSON.stringify({ site }));
    }, site);
    await use(shareUnpublished);
  },

  /** The same for a writer who has only this playground, on their own computer. */
  shareUnpublished: async ({ page, playground }, use) => {
    await use(async (hash) => {
      await playground(hash);
      await page.locator(".ways > button:last-of-type").click();
      return page.getByRole("dialog");
    });
  },

  /** Presses a button of the dialog, and gives the file that comes. */
  download: async ({ page }, use, info) => {
    await use(async (name) => {
      const coming = page.waitForEvent("download");
      await page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
      const file = await coming;
      const path = info.outputPath(file.suggestedFilename());
      await file.saveAs(path);
      return { name: file.suggestedFilename(), path, bytes: readFileSync(path) };
    });
  },
});

/** Notes, in `window.texts`, every text that is drawn on a canvas outside the page, as a download's is. */
export const noteTexts = (page) =>
  page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.texts = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      if (!this.canvas.isConnected) texts.push(text);
      fillText.call(this, text, ...place);
    };
  });

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export async function accessibilityFaults(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  // Every rule is run. Describing each element that passes, and sending that out of the page, would take as long again.
  return page.evaluate(async () => {
    const { violations } = await axe.run({ iframes: false, resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`);
  });
}

/** A GIF as the browser's own decoder sees it: each frame's milliseconds, and its colour at some points. */
export function framesOf(page, bytes, points = []) {
  return page.evaluate(
    async ([base64, points]) => {
      const data = Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0));
      const decoder = new ImageDecoder({ data, type: "image/gif" });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
      const frames = [];
      for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const pen = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext("2d");
        pen.drawImage(image, 0, 0);
        const colours = points.map(([x, y]) => [...pen.getImageData(x, y, 1, 1).data.subarray(0, 3)]);
        frames.push({ lasts: image.duration / 1000, colours });
        image.close();
      }
      return { frames, loops: repetitionCount === Infinity };
    },
    [bytes.toString("base64"), points],
  );
}
