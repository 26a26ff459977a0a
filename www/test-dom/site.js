// The fixtures of www/test/site.js and share.js, without a browser.
import { readFileSync } from "node:fs";
import { test as base, expect } from "vitest";
import { Locator, PATIENCE } from "./locator.js";
import { fileOf, openWindow, SITE } from "./window.js";

export * from "../test/actions.js";
export { expect };

export const test = base.extend({
  site: SITE,

  /** A tab, whose `open` replaces its page. Any uncaught error, or any request for another file, fails the test. */
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern
  page: async ({}, use) => {
    const faults = [];
    const page = new Locator(() => [page.window.document], "page");
    page.open = async (html, url, options) => {
      page.window?.close();
      page.window = await openWindow(html, url, { faults, ...options });
    };
    await use(page);
    page.window?.close();
    expect(faults).toEqual([]);
  },

  /** Opens a blogger's page with this body and the script, and gives its first figure. */
  post: async ({ page }, use) => {
    await use(async (body, { lang = "en", reducesMotion } = {}) => {
      const html = `<!doctype html><html lang="${lang}"><script src="heatwalk.js"></script><body><main>${body}</main>`;
      await page.open(html, `${SITE}post.html`, { reducesMotion });
      return page.locator("heat-walk").first();
    });
  },

  /** Opens the playground at a hash, with `stored` in its local storage, and gives its figure once that is solved. */
  playground: async ({ page }, use) => {
    await use(async (hash = "", stored = {}) => {
      await page.open(readFileSync(fileOf("index.html")), `${SITE}#${hash}`, { stored });
      const figure = page.locator(".figure").locator("heat-walk");
      await figure.evaluate((element) => element.ready);
      return figure;
    });
  },

  /** Opens the playground at a hash, and gives its share dialog. `site` stands for a published copy. */
  share: async ({ shareUnpublished }, use) => {
    await use((hash) => shareUnpublished(hash, { "heatwalk-addresses": JSON.stringify({ site: SITE }) }));
  },

  /** The same for a writer who has only this playground, on their own computer. */
  shareUnpublished: async ({ page, playground }, use) => {
    await use(async (hash, stored) => {
      await playground(hash, stored);
      await page.locator(".ways [aria-haspopup]").click();
      return page.getByRole("dialog");
    });
  },
});

export const poll = (read) => expect.poll(read, PATIENCE);
