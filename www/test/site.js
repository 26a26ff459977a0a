// The built site, served from a sub-path, and ways to look at a figure.
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import sirv from "sirv";

export { answerOf, openPanel, PANELS, press } from "./actions.js";
export { expect };
export const dist = fileURLToPath(new URL("../../dist", import.meta.url));

/** The post that this worker's server has on show. */
let posted;

export const test = base.extend({
  /** The address of dist/, with a slash at its end. */
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const files = sirv(dist, { dev: true });
      const server = createServer((request, response) => {
        request.url = request.url.startsWith("/some/where/") ? request.url.slice("/some/where".length) : "/missing";
        if (request.url === "/post.html") response.writeHead(200, posted.headers).end(posted.html);
        else files(request, response);
      });
      await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
      await use(`http://127.0.0.1:${server.address().port}/some/where/`);
      server.close();
    },
    { scope: "worker" },
  ],

  /** Any uncaught error, or any request to another server, fails the test. */
  page: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on(
      "request",
      (request) => /^https?:\/\/(?!127\.0\.0\.1|localhost)/.test(request.url()) && faults.push(request.url()),
    );
    await use(page);
    expect(faults).toEqual([]);
  },

  /** Opens a blogger's page with this body and the script, and gives its first figure. */
  post: async ({ page, site }, use) => {
    await use(async (body, { lang = "en", head = "", headers = {} } = {}) => {
      const html = `<!doctype html><html lang="${lang}"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Post</title>${head}<script src="heatwalk.js"></script><body><main>${body}</main>`;
      posted = { html, headers: { "content-type": "text/html", ...headers } };
      await page.goto(`${site}post.html`);
      return page.locator("heat-walk").first();
    });
  },

  /** Opens the playground at a hash, and gives its figure once that is solved. */
  playground: async ({ page, site }, use) => {
    await use(async (hash = "") => {
      await page.goto(`${site}#${hash}`);
      const figure = page.locator(".figure heat-walk");
      await figure.evaluate((element) => element.ready);
      return figure;
    });
  },
});

/**
 * Finds the board in the canvas's own pixels: the first tall run of rows that are mostly opaque.
 * Gives the colour of each of its rows × cols tiles, and each one's middle on the page.
 */
export function survey(figure, rows, cols) {
  return figure
    .locator("canvas")
    .first()
    .evaluate(
      async (canvas, [rows, cols]) => {
        for (let before, now = canvas.toDataURL(); before !== now; now = canvas.toDataURL()) {
          before = now;
          await new Promise((later) => setTimeout(() => requestAnimationFrame(later), 120));
        }
        const { width, height } = canvas;
        const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
        const pixel = (x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 4)];
        const filled = (x, y) => data[4 * (y * width + x) + 3] > 100;
        const span = (length, count) => {
          const counts = Array.from({ length }, (_, at) => count(at));
          const most = Math.max(...counts);
          const full = counts.map((sum) => sum > 0.8 * most);
          const solid = (at, way) =>
            Array.from({ length: 14 }, (_, k) => full[at + way * k]).filter(Boolean).length > 10;
          return [full.findIndex((is, at) => is && solid(at, 1)), full.findLastIndex((is, at) => is && solid(at, -1))];
        };
        const sum = (length, test) => {
          let passed = 0;
          for (let at = 0; at < length; at++) if (test(at)) passed++;
          return passed;
        };
        const [left, right] = span(width, (x) => sum(height, (y) => filled(x, y)));
        const [top, bottom] = span(height, (y) => sum(right - left, (x) => filled(left + x, y)));
        const box = canvas.getBoundingClientRect();
        const at = (row, col) => [left + (col * (right - left + 2)) / cols, top + (row * (bottom - top + 2)) / rows];
        return Array.from({ length: rows }, (_, row) =>
          Array.from({ length: cols }, (_, col) => {
            const [x, y] = at(row + 0.5, col + 0.5);
            // Near a corner, clear of the label and the piece.
            const colour = pixel(...at(row + 0.84, col + 0.84).map(Math.floor));
            const hot = colour[3] > 200 && Math.max(...colour.slice(0, 3)) - Math.min(...colour.slice(0, 3)) > 40;
            return { colour, hot, x: box.left + (x * box.width) / width, y: box.top + (y * box.height) / height };
          }),
        );
      },
      [rows, cols],
    );
}

/** The board as rows of text: `#` for a tile that has heat. */
export async function heatOf(figure, rows, cols) {
  return (await survey(figure, rows, cols)).map((row) => row.map(({ hot }) => (hot ? "#" : ".")).join(""));
}
