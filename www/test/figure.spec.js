// The element's own behaviour.
import { answerOf, expect, heatOf, survey, test } from "./site.js";

const stepOf = (figure) => figure.evaluate((element) => element.step);
const brightness = ({ colour }) => colour[0] + colour[1] + colour[2];

test("it has step, answer, ready, play, pause and a bubbling event", async ({ page, post }) => {
  const figure = await post('<heat-walk size="3" steps="2" speed="10"></heat-walk>');
  expect(await figure.evaluate((element) => element.ready.then(() => element.answer))).toBe(0.0625);
  await page.evaluate(() => {
    window.steps = [];
    document.addEventListener("heatwalk-step", ({ detail }) => steps.push(detail.step));
  });
  await figure.evaluate((element) => Object.assign(element, { step: 1 }).play());
  await expect.poll(() => page.evaluate(() => steps)).toEqual([1, 2]);
  await figure.evaluate((element) => [element.play(), element.pause()]);
  await page.waitForTimeout(500);
  expect(await stepOf(figure)).toBe(0);
});

test("changing an attribute updates it, with a new promise", async ({ post }) => {
  const figure = await post('<heat-walk size="3" steps="2" step="2"></heat-walk>');
  const change = (name, value) =>
    figure.evaluate(
      async (element, [name, value]) => {
        const before = element.ready;
        await before.catch(() => {});
        element.setAttribute(name, value);
        const outcome = await element.ready.then(() => element.answer).catch(({ code, key }) => `${code} ${key}`);
        return [element.ready !== before, outcome];
      },
      [name, value],
    );
  expect(await change("size", "8")).toEqual([true, 0.1875]);
  await expect(figure.locator(".number")).toHaveText("18.75%");
  expect(await change("size", "1e9")).toEqual([true, "too-large size"]);
  await expect(figure.getByRole("alert")).toContainText("the limit is 1000 cells a side");
  expect(await change("size", "3")).toEqual([true, 0.0625]);
});

test("arrows, Space, Home and End work while it has focus", async ({ page, post }) => {
  const figure = await post('<heat-walk steps="4" speed="30"></heat-walk>');
  await figure.getByRole("application").focus();
  for (const [key, step] of [
    ["End", 4],
    ["ArrowLeft", 3],
    ["Home", 0],
    ["ArrowRight", 1],
    ["Space", 4],
  ]) {
    await page.keyboard.press(key);
    await expect.poll(() => stepOf(figure)).toBe(step);
  }
});

test("the timeline scrubs", async ({ post }) => {
  const figure = await post('<heat-walk steps="9"></heat-walk>');
  const scrubber = figure.getByRole("slider");
  const { width } = await scrubber.boundingBox();
  for (const step of [7, 2, 9]) {
    await scrubber.click({ position: { x: (width * (step + 0.5)) / 10, y: 12 } });
    expect(await stepOf(figure)).toBe(step);
  }
});

test("hovering a cell gives its value", async ({ page, post }) => {
  const figure = await post('<heat-walk size="3" steps="2" step="2"></heat-walk>');
  const [[corner]] = await survey(figure, 3, 3);
  await page.mouse.move(corner.x, corner.y);
  await expect(figure.locator(".readout")).toHaveText("(0, 0): 3.1% = 1/32 · 2 paths");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, deviceScaleFactor: 3 });

  test("a tap gives a cell's value, in the page's language", async ({ page, post }) => {
    const figure = await post('<heat-walk size="3" steps="2" step="1" base="1"></heat-walk>', { lang: "ko-KR" });
    const tiles = await survey(figure, 3, 3);
    await page.touchscreen.tap(tiles[1][2].x, tiles[1][2].y);
    await expect(figure.locator(".readout")).toHaveText("(2, 3): 12.5% = 1/8 · 경로 1개");
  });

  test("it fits, and its targets suit a finger", async ({ page, post }) => {
    const figure = await post('<heat-walk toolbar="full" panel="cell" cell="2,2" step="4"></heat-walk>');
    await expect(figure.getByRole("tabpanel")).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    const sides = await figure
      .locator("button, select, input")
      .evaluateAll((all) => all.map((one) => Math.min(one.offsetWidth, one.offsetHeight)));
    expect(Math.min(...sides)).toBeGreaterThanOrEqual(40);
  });
});

for (const theme of ["light", "dark"]) {
  test(`more probability is further from a ${theme} page, on every scale`, async ({ post }) => {
    const seen = new Set();
    for (const scale of ["layer", "fixed", "log"]) {
      const scene = 'problem="walk" size="3" moves="0,1:1 1,0:9 1,1:90" steps="1" step="1"';
      const figure = await post(`<heat-walk ${scene} scale="${scale}" theme="${theme}"></heat-walk>`);
      const tiles = await survey(figure, 3, 3);
      const rising = [tiles[2][2], tiles[0][1], tiles[1][0], tiles[1][1]].map(brightness);
      expect(rising).toEqual([...new Set(rising)].sort((a, b) => (theme === "dark" ? a - b : b - a)));
      seen.add(String(rising));
    }
    expect(seen.size).toBe(3);
  });
}

test("after 10,000 moves the picture is still the knight's", async ({ post }) => {
  const figure = await post('<heat-walk steps="10000" step="10000"></heat-walk>');
  // From counting the paths in Python's integers.
  await expect(figure.locator(".number")).toHaveText("6.37e-1241%");
  expect(await heatOf(figure, 8, 8)).toEqual(Array(4).fill(["#.#.#.#.", ".#.#.#.#"]).flat());
  const tiles = await survey(figure, 8, 8);
  expect(brightness(tiles[3][3])).toBeLessThan(brightness(tiles[0][0]) - 200);
});

test("a board with more cells than pixels says how it is reduced, zooms and pans", async ({ page, post }) => {
  const figure = await post('<heat-walk size="1000" start="500,500" steps="40" step="40"></heat-walk>');
  await expect(figure.locator(".readout")).toContainText("Each dot is the largest of 2×2 cells");
  for (let times = 0; times < 5; times++) await figure.getByRole("button", { name: "Zoom in" }).click();
  await expect(figure.locator(".readout")).not.toContainText("Each dot");
  const { x, y, width, height } = await figure.locator("canvas").boundingBox();
  const columnAt = async (across) => {
    await page.mouse.move(across, y + height / 2);
    await page.waitForTimeout(200);
    return Number((await figure.locator(".value").innerText()).match(/, (\d+)\)/)[1]);
  };
  const middle = await columnAt(x + width / 2);
  expect(Math.abs(middle - 500)).toBeLessThan(3);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 150, y + height / 2, { steps: 5 });
  await page.mouse.up();
  expect(await columnAt(x + width / 2)).toBeLessThan(middle - 5);
});

/** How many new pictures the canvas shows on its way to the next step. */
const picturesOfAStep = (figure) =>
  figure.evaluate(async (element) => {
    const [canvas, pictures] = [element.shadowRoot.querySelector("canvas"), new Set()];
    const end = performance.now() + 900;
    const before = canvas.toDataURL();
    element.step++;
    while (performance.now() < end) {
      await new Promise(requestAnimationFrame);
      pictures.add(canvas.toDataURL());
    }
    pictures.delete(before);
    return pictures.size;
  });

test("steps are animated", async ({ post }) => {
  const figure = await post("<heat-walk></heat-walk>");
  await survey(figure, 8, 8);
  expect(await picturesOfAStep(figure)).toBeGreaterThan(1);
});

test("with reduced motion it neither autoplays nor tweens", async ({ page, post }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const figure = await post('<heat-walk autoplay speed="30"></heat-walk>');
  await survey(figure, 8, 8);
  expect(await stepOf(figure)).toBe(0);
  expect(await picturesOfAStep(figure)).toBe(1);
});

test("it autoplays a range again and again, and keeps its height", async ({ page, post }) => {
  const log = `<script>
    window.heights = new Set(), window.steps = [];
    new ResizeObserver(([{ contentRect }]) => heights.add(contentRect.height)).observe(document.querySelector("heat-walk"));
    addEventListener("heatwalk-step", ({ detail }) => steps.push(detail.step));
  </script>`;
  await post(`<heat-walk autoplay speed="4" step="2" repeat="2..3"></heat-walk>${log}`);
  await expect.poll(() => page.evaluate(() => steps.join(""))).toMatch(/^323/);
  expect(await page.evaluate(() => heights.size)).toBe(1);
});

test("on a phone the title, the counts and a reading wrap, and nothing moves between steps", async ({ page, post }) => {
  await page.setViewportSize({ width: 360, height: 800 });
  const figure = await post('<heat-walk problem="walk" goals="7,7" steps="24" cell="3,3" labels="paths"></heat-walk>');
  const heights = new Set();
  for (const step of [0, 24]) {
    await figure.evaluate((element, to) => Object.assign(element, { step: to }).ready, step);
    await expect(figure.locator(".caption")).toContainText(`after ${step} of`);
    await expect(figure.locator(".readout")).toContainText(step ? "paths" : "0%");
    await expect(figure.locator(".balance")).toContainText("Paths:");
    heights.add((await figure.boundingBox()).height);
  }
  expect(heights.size).toBe(1);
  const isCut = (text) => text.scrollWidth > text.clientWidth || text.scrollHeight > text.clientHeight + 1;
  for (const part of [".title", ".balance p", ".readout p"])
    expect(await figure.locator(part).evaluate(isCut)).toBe(false);
});

test("with no end, the timeline's last stop is the limit", async ({ page, post }) => {
  const figure = await post('<heat-walk steps="inf" ask="moves"></heat-walk>');
  expect(await answerOf(figure)).toBeCloseTo(101338 / 51901, 12);
  await figure.locator("[part=board]").focus();
  await page.keyboard.press("End");
  await expect(figure.locator("[part=card]")).toContainText("101338/51901");
  await expect(figure.locator("[part=player]")).toContainText("∞");
  expect(await figure.evaluate((element) => element.step)).toBe(Infinity);
});
