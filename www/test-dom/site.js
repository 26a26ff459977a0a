// The fixtures of www/test/site.js and share.js, without a browser.
import { readFileSync } from "node:fs";
import { test as base, expect } from "vitest";
import { press } from "../test/actions.js";
import { Locator, PATIENCE } from "./locator.js";
import { fileOf, openWindow, SITE } from "./window.js";

export * from "../test/actions.js";
export { expect };

/** A browser's tab. It has one page at a time, and keeps its storage from each to the next. */
class Tab extends Locator {
  faults = [];
  stored = { localStorage: {}, sessionStorage: {} };

  constructor() {
    super(() => [this.window.document], "page");
  }

  url = () => this.window.location.href;

  close() {
    const { window, stored } = this;
    if (!window) return;
    window.dispatchEvent(new window.Event("pagehide"));
    for (const storage of Object.keys(stored)) stored[storage] = { ...window[storage] };
    window.close();
  }

  async open(html, url, options) {
    this.close();
    this.window = await openWindow(html, url, { faults: this.faults, stored: this.stored, ...options });
  }

  goto(url) {
    const name = url.slice(SITE.length).split("#")[0] || "index.html";
    return this.open(readFileSync(fileOf(name)), url);
  }

  reload = () => this.goto(this.url());
}

export const test = base.extend({
  site: SITE,

  /** Any uncaught error, or any request for a file that dist/ lacks, fails the test. */
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern
  page: async ({}, use) => {
    const page = new Tab();
    await use(page);
    page.close();
    expect(page.faults).toEqual([]);
  },

  /** Opens a blogger's page with this body and the script, and gives its first figure. */
  post: async ({ page }, use) => {
    await use(async (body, { lang = "en", reducesMotion } = {}) => {
      const html = `<!doctype html><html lang="${lang}"><script src="heatwalk.js"></script><body><main>${body}</main>`;
      await page.open(html, `${SITE}post.html`, { reducesMotion });
      return page.locator("heat-walk").first();
    });
  },

  /** Opens the playground at a hash, and gives its figure once that is solved. */
  playground: async ({ page }, use) => {
    await use(async (hash = "") => {
      await page.goto(`${SITE}#${hash}`);
      const figure = page.locator(".figure heat-walk");
      await figure.evaluate((element) => element.ready);
      return figure;
    });
  },

  /** Opens the playground at a hash, and gives its share dialog. `site` stands for a published copy. */
  share: async ({ page, shareUnpublished }, use) => {
    page.stored.localStorage["heatwalk-addresses"] = JSON.stringify({ site: SITE });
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

  /** Presses a button of the dialog, and waits until a file is saved. */
  download: async ({ page }, use) => {
    await use(async (name) => {
      const before = page.window.saved.length;
      await press(page.getByRole("dialog"), name);
      await poll(() => page.window.saved.length).toBe(before + 1);
    });
  },
});

export const poll = (read) => expect.poll(read, PATIENCE);
