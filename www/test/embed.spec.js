import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import sirv from "sirv";
import { accessibilityFaults } from "./share.js";
import { dist, expect, heatOf, test } from "./site.js";

const SAMPLE = "size=3&steps=2&step=1";
const AFTER_ONE_MOVE = ["...", "..#", ".#."];
const LISTENER = `<script>heights = []; addEventListener("message", ({ data }) => data.type === "heatwalk-height" && heights.push(data.height))</script>`;

/** Opens a post with the frame, and gives the figure in it. */
async function framed(page, post, hash, attributes) {
  await post(`<iframe src="embed.html#${hash}" frameborder="0" ${attributes}></iframe>`, { head: LISTENER });
  const figure = page.frameLocator("iframe").locator("heat-walk");
  await figure.evaluate((element) => element.ready);
  return figure;
}

const boxOf = (figure, part) =>
  figure.locator(`[part=${part}]`).evaluate((element) => element.getBoundingClientRect().toJSON());

test("it works in a sandboxed frame, under a strict CSP", async ({ page }) => {
  const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'";
  const post = `<!doctype html>${LISTENER}<iframe src="embed.html#${SAMPLE}" sandbox="allow-scripts" width="500" height="600"></iframe>`;
  const files = sirv(dist, { setHeaders: (response) => response.setHeader("content-security-policy", policy) });
  const server = createServer((request, response) =>
    request.url === "/" ? response.setHeader("content-type", "text/html").end(post) : files(request, response),
  );
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const complaints = [];
  page.on("console", (message) => /Security Policy/.test(message.text()) && complaints.push(message.text()));
  try {
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    const figure = page.frameLocator("iframe").locator("heat-walk");
    await figure.evaluate((element) => element.ready);
    expect(await heatOf(figure, 3, 3)).toEqual(AFTER_ONE_MOVE);
    expect((await boxOf(figure, "card")).height).toBe(600);
    expect(await page.evaluate(() => heights.length)).toBeGreaterThan(0);
    expect(complaints).toEqual([]);
  } finally {
    server.close();
  }
});

test("it works from a file", async ({ page }) => {
  await page.goto(`${pathToFileURL(join(dist, "embed.html"))}#${SAMPLE}`);
  await page.locator("heat-walk").evaluate((element) => element.ready);
  expect(await heatOf(page.locator("heat-walk"), 3, 3)).toEqual(AFTER_ONE_MOVE);
});

for (const hash of ["size=8", "problem=walk&toolbar=full&panel=cell&cell=0,0"]) {
  test(`it fills any frame, and keeps the player in it: ${hash}`, async ({ page, post }) => {
    const figure = await framed(page, post, hash, 'width="600" height="600"');
    for (const width of [320, 700, 1100]) {
      for (const height of [200, 300, 420, 640, 1200]) {
        await page.locator("iframe").evaluate((frame, size) => Object.assign(frame, size), { width, height });
        await expect.poll(() => boxOf(figure, "card")).toMatchObject({ x: 0, y: 0, width, height });
        const [board, player] = [await boxOf(figure, "board"), await boxOf(figure, "player")];
        expect(player.bottom, `${width}×${height}`).toBeLessThan(height);
        expect(board.height, `${width}×${height}`).toBeGreaterThan(height / 5);
      }
    }
  });
}

test("the height that it asks for follows its width and content, not its height", async ({ page, post }) => {
  const asked = () => page.evaluate(() => heights.at(-1));
  const resize = async (figure, size) => {
    await page.locator("iframe").evaluate((frame, size) => Object.assign(frame, size), size);
    await expect.poll(() => boxOf(figure, "card")).toMatchObject(size);
  };
  await framed(page, post, SAMPLE, 'width="400" height="1500"');
  await expect.poll(asked).toBeGreaterThan(500);
  const wanted = await asked();
  const figure = await framed(page, post, SAMPLE, 'width="400" height="150"');
  for (const height of [wanted, 250, 900]) await resize(figure, { height });
  expect(await page.evaluate(() => heights)).toEqual([wanted]);

  await resize(figure, { width: 320 });
  await expect.poll(asked).toBeLessThan(wanted);
  await resize(figure, { width: 400 });
  await figure.evaluate(() => location.assign(`${location.hash}&toolbar=full`));
  await expect.poll(asked).toBeGreaterThan(wanted);
});

test("it follows its hash, with the language and the theme", async ({ page, site }) => {
  await page.goto(`${site}embed.html#${SAMPLE}`);
  await page.getByRole("button", { name: "Step forward" }).click();
  await expect(page.locator("[part=card]")).toHaveCSS("color-scheme", "light");
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.evaluate(() => location.assign("#problem=snail&lang=ko&theme=dark&hidden&id=x"));
  await expect(page.getByText("0일 뒤 달팽이는 어디에 있을까?")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  await expect(page.locator("[part=card]")).toHaveCSS("color-scheme", "dark");
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.evaluate(() => location.assign("#size=3&start=9,9"));
  await expect(page.getByRole("alert")).toContainText("9,9");
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goBack();
  await page.goBack();
  await expect(page.getByText("Where is the knight after 1 move?")).toBeVisible();
  await expect(page.locator("[part=card]")).toHaveCSS("color-scheme", "dark");
});
