// The built files, served to Chromium.
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import sirv from "sirv";
import { launchOptions } from "../scripts/browser.js";

export const tag = (keys) =>
  `<heat-walk ${Object.entries(keys)
    .map(([key, value]) => `${key}="${value}"`)
    .join(" ")}></heat-walk>`;

/**
 * Lends `use` a way to run a function on a fresh page, with nothing cached: a post's HTML, or a playground's hash.
 * `DIST` names another build's folder to measure. Playwright puts a large script of its own into a page that it is
 * asked about, so a page whose start is timed must be left `undisturbed` for some milliseconds.
 */
export async function inChromium(use, { undisturbed = 0 } = {}) {
  const files = sirv(process.env.DIST ?? fileURLToPath(new URL("../dist", import.meta.url)));
  let post = "";
  const server = createServer((request, response) =>
    request.url === "/post" ? response.setHeader("content-type", "text/html").end(post) : files(request, response),
  );
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const browser = await chromium.launch(await launchOptions());
  try {
    await use(async (content, measure, given) => {
      const page = await browser.newPage({ viewport: { width: 1280, height: 860 } });
      // Opening a tab keeps the browser busy for a moment, which is no part of opening a page.
      await page.waitForTimeout(1200);
      post = `<!doctype html><meta charset="utf-8"><body>${content}`;
      await page.goto(`http://127.0.0.1:${server.address().port}/${content.startsWith("#") ? content : "post"}`);
      await page.waitForTimeout(undisturbed);
      await page.waitForFunction(() => document.querySelector("heat-walk, canvas"));
      return page.evaluate(measure, given).finally(() => page.close());
    }, browser.version());
  } finally {
    await browser.close();
    server.close();
  }
}
