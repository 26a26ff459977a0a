import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { commandPath } from "./command.js";
import { expect, framesOf, noteTexts, snippets, test } from "./share.js";
import { dist, heatOf } from "./site.js";

const isHot = (colour) => Math.max(...colour) - Math.min(...colour) > 40;
const rowsOf = (colours, side) =>
  colours
    .map((colour) => (isHot(colour) ? "#" : "."))
    .join("")
    .match(new RegExp(`.{${side}}`, "g"));

/** A point in each tile of a square board, clear of its number, in a picture this wide. */
function tilePoints(side, width, ratio = 1) {
  const pitch = Math.min((width - 63) / side, 132);
  const [left, top] = [(width + 23 - side * pitch) / 2, 105 + (width - 59 - side * pitch) / 2];
  return Array.from({ length: side * side }, (_, at) =>
    [left + ((at % side) + 0.8) * pitch, top + (Math.floor(at / side) + 0.8) * pitch].map((length) =>
      Math.round(length * ratio),
    ),
  );
}

/** Where a knight from the corner can stand after each move, found without the product. */
function reachable(side, moves) {
  const cells = Array.from({ length: side * side }, (_, at) => [Math.floor(at / side), at % side]);
  const layers = [cells.map((_, at) => at === 0)];
  const jumps = ([a, b], [c, d]) => Math.abs((a - c) * (b - d)) === 2;
  while (layers.length <= moves)
    layers.push(cells.map((to) => cells.some((from, at) => layers.at(-1)[at] && jumps(from, to))));
  return layers.map((layer) =>
    rowsOf(
      layer.map((hot) => (hot ? [255, 0, 0] : [0, 0, 0])),
      side,
    ),
  );
}

for (const scene of [
  "problem=knight&size=5&steps=7",
  "problem=robot&steps=6&odds=10,20,30,40",
  "problem=snail&depth=300&steps=400&view=backward",
]) {
  test(`CSV and JSON are the command line's bytes: ${scene}`, async ({ share, download }) => {
    test.slow();
    const [[, problem], ...keys] = new URLSearchParams(scene);
    const flags = keys.flatMap(([key, value]) => [`--${key}`, value]);
    await share(`${scene}&step=2`);
    for (const format of ["csv", "json"]) {
      const args = ["layers", problem, ...flags, "--format", format];
      const printed = execFileSync(commandPath(), args, { maxBuffer: 1 << 26 });
      const { name, bytes } = await download(format.toUpperCase());
      expect(name).toMatch(new RegExp(`^heatwalk-${problem}-[\\w-]+\\.${format}$`));
      expect(bytes.equals(printed)).toBe(true);
    }
  });
}

test("the offline page works with no network, even from a playground opened as a file", async ({
  page,
  context,
  download,
}) => {
  await context.setOffline(true);
  await page.goto(`${pathToFileURL(join(dist, "index.html"))}#size=3&steps=2&step=1&lang=ko`);
  await page.getByRole("button", { name: "내 글에 넣기" }).click();
  const title = "</title><!-- <script> 나이트";
  await page.getByLabel("대체 텍스트").fill(title);
  const address = pathToFileURL((await download("오프라인 HTML")).path).href;
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(address);
  await expect(page).toHaveTitle(title);
  await expect(page.getByText("1번 움직인 나이트는 어디에 있을까?")).toBeVisible();
  expect(await heatOf(page.locator("heat-walk"), 3, 3)).toEqual(reachable(3, 1)[1]);
  await page.getByRole("button", { name: "다음 단계" }).click();
  await expect(page.getByText("6.25%", { exact: true })).toBeVisible();
  expect(requests).toEqual([address]);
});

test("the PNG shows the step at twice the size, with its title, legend and number", async ({
  page,
  share,
  download,
}) => {
  await noteTexts(page);
  const dialog = await share("size=8&steps=10&step=2&labels=fraction");
  for (const [theme, paper] of Object.entries({ light: [255, 255, 255], dark: [27, 29, 40] })) {
    await dialog.getByRole("combobox", { name: "Theme" }).selectOption(theme);
    const { name, bytes } = await download("PNG");
    const { width, data } = PNG.sync.read(bytes);
    const colourAt = ([x, y]) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];
    expect([name, width, colourAt([0, 0])]).toEqual([
      expect.stringMatching(/^heatwalk-knight-.*-step2\.png$/),
      1200,
      paper,
    ]);
    expect(rowsOf(tilePoints(8, 600, 2).map(colourAt), 8)).toEqual(reachable(8, 2)[2]);
  }
  // 12 of the 64 paths stay on the board, and at most 2 of them end on one cell.
  const told = [
    "Where is the knight after 2 moves?",
    "18.75%",
    "= 3/16 · 12 of 64 paths",
    "1/64",
    "3.1%",
    "Move 2 of 10",
  ];
  expect(await page.evaluate(() => texts)).toEqual(expect.arrayContaining(told));
});

test("files of different figures have different names, and the same figure keeps its name", async ({
  page,
  share,
  download,
}) => {
  const names = [];
  for (const walls of ["1,1", "1,2", "1,1"]) {
    await page.goto("about:blank");
    await share(`problem=walk&size=3x4&steps=1&walls=${walls}`);
    names.push([(await download("CSV")).name, (await download("GIF")).name]);
  }
  expect(new Set(names.flat()).size).toBe(4);
  expect(names[2]).toEqual(names[0]);
  expect(names[0][1]).toMatch(/^heatwalk-walk-3x4-\w{6}\.gif$/);
});

for (const keys of ["labels=paths", "ask=paths"]) {
  test(`the PNG and the GIF count the paths of a figure with ${keys}`, async ({ page, share, download }) => {
    await noteTexts(page);
    await share(`size=3&steps=2&step=2&${keys}`);
    for (const kind of ["PNG", "GIF"]) {
      await download(kind);
      // Each of the two first moves that stay has two second moves that stay.
      expect(await page.evaluate(() => texts.splice(0))).toContainEqual(expect.stringMatching(/^Paths: 4 /));
    }
  });
}

test("the PNG has a key to the numbers that a panel writes from another step", async ({ page, share, download }) => {
  await noteTexts(page);
  const dialog = await share("size=3&steps=2&step=2&cell=0,0&panel=cell");
  const key = "Dashed cells show their values one step earlier (move 1).";
  await download("PNG");
  expect(await page.evaluate(() => texts.splice(0))).toContain(key);
  await dialog.getByLabel("With the open explanation").uncheck();
  await download("PNG");
  expect(await page.evaluate(() => texts)).not.toContain(key);
});

test("a picture has the live figure's note on how to read its colours", async ({ page, share, download }) => {
  await noteTexts(page);
  const own = "Each column has its own colour scale";
  const model = "steps = 2\nstart = 0, 0, 0\ndef step(a, b, c): return a + flip(0.5), b + flip(0.5), c + flip(0.5)";
  for (const [hash, notes] of [
    ["problem=snail&depth=5&steps=3", [own]],
    ["problem=snail&depth=5&steps=3&scale=0.5", []],
    [`problem=model&model=${encodeURIComponent(model)}`, ["Each cell adds up all values of c"]],
  ]) {
    await page.goto("about:blank");
    await share(hash);
    for (const kind of ["PNG", "GIF"]) {
      await download(kind);
      const texts = await page.evaluate(() => texts.splice(0));
      expect([...new Set(texts.filter((text) => text.startsWith("Each ")))], `${kind} of ${hash}`).toEqual(notes);
    }
  }
});

test("with a modulus, a picture's final answer is the residue", async ({ page, share, download }) => {
  await noteTexts(page);
  await share("size=3&steps=2&step=2&mod=998244353");
  for (const kind of ["PNG", "GIF"]) {
    await download(kind);
    const texts = await page.evaluate(() => texts.splice(0));
    // The number is drawn right after the title. 16 × 935854081 = 15 × 998244353 + 1.
    expect(texts[texts.indexOf("Where is the knight after 2 moves?") + 1]).toBe("935854081");
    expect(texts).toContain("1/16 ≡ 935854081 (mod 998244353)");
  }
  // The answer is 1/4^50, which is too long to write out. 4^50 = 2^100, and that is 1 modulo the prime 101.
  await page.goto("about:blank");
  await share("size=3&steps=50&step=50&mod=101");
  await download("PNG");
  const congruences = (await page.evaluate(() => texts)).filter((text) => text.includes("≡"));
  expect(congruences).toEqual(["Still on the board after 50 of 50 moves ≡ 1 (mod 101)"]);
});

test("a snippet names a GIF only once that GIF has been downloaded", async ({ share, download }) => {
  const dialog = await share("size=3&steps=2");
  const whole = await download("GIF");
  expect(await snippets(dialog, "GitHub")).toEqual([expect.stringContaining(`(${whole.name})`)]);
  await dialog.getByLabel("to step").fill("1");
  expect(await snippets(dialog, "GitHub")).toEqual([]);
  expect(await snippets(dialog, "Hugo", "Animated GIF")).toEqual([expect.stringContaining(".Inner")]);
  await expect(dialog.getByText("once you have downloaded the GIF")).toBeVisible();
  const part = await download("Download the GIF");
  expect(part.name).not.toBe(whole.name);
  expect(await snippets(dialog, "GitHub")).toEqual([expect.stringContaining(`(${part.name})`)]);
});

test("the GIF's preview says that it is being made, and shows no broken image", async ({ page, share }) => {
  const dialog = await share("size=3&steps=2");
  await page.evaluate(() => {
    const { toBlob } = HTMLCanvasElement.prototype;
    const released = new Promise((release) => Object.assign(window, { release }));
    HTMLCanvasElement.prototype.toBlob = function (done) {
      released.then(() => toBlob.call(this, done));
    };
  });
  await dialog.getByRole("radio", { name: "GitHub" }).check();
  await expect(dialog.getByText("Making the GIF…")).toBeVisible();
  await expect(dialog.locator("img")).toBeHidden();
  await page.evaluate(() => release());
  await expect(dialog.getByText("Making the GIF…")).toBeHidden();
  await expect(dialog.locator("img")).toHaveJSProperty("naturalWidth", 440);
});

test("the GIF stops at every step, blends between them and loops", async ({ page, share, download }) => {
  await noteTexts(page);
  await share("size=8&steps=10");
  const { bytes } = await download("GIF");
  const { frames, loops } = await framesOf(page, bytes, [[3, 300], ...tilePoints(8, 440)]);
  const stops = frames.filter((frame) => frame.lasts > 150);
  expect(stops.map(({ colours }) => rowsOf(colours.slice(1), 8))).toEqual(reachable(8, 10));
  expect(loops).toBe(true);
  for (const [at, frame] of frames.entries()) {
    const next = frames[(at + 1) % frames.length];
    expect(frame.colours[0], "the paper holds still").toEqual([255, 255, 255]);
    expect(stops.includes(frame) && stops.includes(next), "no hard cut").toBe(false);
  }
  const numbers = Array.from({ length: 11 }, (_, step) => `Move ${step} of 10`);
  expect(await page.evaluate(() => texts)).toEqual(expect.arrayContaining(numbers));
});

test("a GIF is as wide as its cells' numbers need or as chosen, and has them in every frame", async ({
  page,
  share,
  download,
}) => {
  await noteTexts(page);
  const dialog = await share("size=14&steps=1");
  const wide = await download("GIF");
  const { frames } = await framesOf(page, wide.bytes);
  // From a corner, each of two cells gets one move in eight.
  const drawn = (await page.evaluate(() => texts.splice(0)))
    .join("\n")
    .split(/^Where is.*$/m)
    .slice(1);
  expect(drawn).toHaveLength(frames.length);
  const timesIn = (frame, number) => frame.split("\n").filter((text) => text === number).length;
  // The answer and the legend have one each.
  for (const frame of drawn) expect(timesIn(frame, "100%") === 3 || timesIn(frame, "12.5%") === 3, frame).toBe(true);
  await dialog.getByLabel("GIF width").selectOption("440");
  const narrow = await download("GIF");
  expect([wide, narrow].map(({ bytes }) => bytes.readUInt16LE(6))).toEqual([660, 440]);
  expect(narrow.name).not.toBe(wide.name);
});

for (const scene of [
  "start=0,0",
  "start=3,3&theme=dark&lang=ko",
  "start=all&labels=fraction",
  "problem=walk&moves=king&start=2,3&labels=decimal&scale=log&theme=dark",
]) {
  test(`a GIF of 10 moves on 8×8 is under 500 kB: ${scene}`, async ({ share, download }) => {
    await share(`size=8&steps=10&${scene}`);
    expect((await download("GIF")).bytes.length).toBeLessThan(500_000);
  });
}

test("a GIF takes a range, and never flashes however fast the figure plays", async ({ page, share, download }) => {
  const dialog = await share("size=8&steps=10&speed=30");
  await dialog.getByLabel("Animate from step").fill("11");
  await expect(dialog.getByRole("alert")).toContainText("from 0 to 10");
  await expect(dialog.getByRole("button", { name: "GIF", exact: true })).toBeDisabled();
  await dialog.getByLabel("Animate from step").fill("1");
  await dialog.getByLabel("to step").fill("3");
  const { frames } = await framesOf(page, (await download("GIF")).bytes, tilePoints(8, 440));
  const stops = frames.filter((frame) => frame.lasts > 150);
  expect(stops.map(({ colours }) => rowsOf(colours, 8))).toEqual(reachable(8, 3).slice(1));
  const firstMove = frames.slice(0, frames.indexOf(stops[1]));
  expect(firstMove.reduce((sum, frame) => sum + frame.lasts, 0)).toBeGreaterThan(1000 / 3);
});

test("a long range skips steps, and says so", async ({ page, share, download }) => {
  const dialog = await share("problem=snail&depth=200&steps=150");
  await expect(dialog.getByText("moves 3 at a time")).toBeVisible();
  const { frames } = await framesOf(page, (await download("GIF")).bytes);
  expect(frames.filter((frame) => frame.lasts > 150)).toHaveLength(51);
  expect(frames.length).toBeLessThan(300);
});

test("a long export shows progress, and stops when cancelled", async ({ page, share, download }) => {
  const dialog = await share("size=200&start=100,100&steps=300");
  await expect(dialog.getByText("this scene has 12,040,000")).toBeVisible();
  await expect(dialog.getByRole("button", { name: "CSV" })).toBeDisabled();
  const names = [];
  page.on("download", (file) => names.push(file.suggestedFilename()));
  const button = dialog.getByRole("button", { name: "GIF", exact: true });
  await button.click();
  // From inside the page, so that the export cannot end between the look and the press.
  await page.waitForFunction(() => {
    const bar = document.querySelector("dialog progress");
    if (bar?.value > 30) bar.nextElementSibling.click();
    return bar?.value > 30;
  });
  await expect(dialog.getByText("Cancelled.")).toBeVisible();
  await expect(button).toBeFocused();
  await download("PNG");
  expect(names).toEqual([expect.stringMatching(/-step0\.png$/)]);
});
