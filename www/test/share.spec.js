import { join } from "node:path";
import { accessibilityFaults, expect, snippets, test } from "./share.js";
import { answerOf, dist, heatOf } from "./site.js";

/** LeetCode 688's sample, whose answer is 0.0625. */
const SAMPLE = "size=3&steps=2&step=1";
const AFTER_ONE_MOVE = ["...", "..#", ".#."];

test("it works by keyboard, and gives the focus back", async ({ page, playground }) => {
  await playground(SAMPLE);
  const [button, dialog] = [page.getByRole("button", { name: "Put this in my post" }), page.getByRole("dialog")];
  await button.press("Enter");
  await expect(dialog.getByRole("button", { name: "Close" })).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowRight");
  await expect(dialog.getByRole("radio", { name: "Tistory" })).toBeChecked();
  await expect(dialog.getByRole("listitem")).toHaveCount(4);
  await page.keyboard.press("Escape");
  await expect(button).toBeFocused();
  await expect(page.locator("heat-walk")).toHaveCount(1);
});

test("the copied link restores the step, the cell and the view", async ({ page, context, playground }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const figure = await playground("size=5&steps=6&view=backward&cell=1,2&labels=fraction");
  for (let step = 0; step < 3; step++) await figure.getByRole("button", { name: "Step forward" }).click();
  await page.getByRole("button", { name: "Put this in my post" }).click();
  await page.getByRole("button", { name: "Copy the link" }).click();
  await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
  const reader = await context.newPage();
  await reader.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(reader.getByText("Where is it safe with 3 moves left?")).toBeVisible();
  await expect(reader.locator("[part=readout]")).toContainText("(1, 2)");
});

test("it copies where there is no clipboard API", async ({ page, share }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  const dialog = await share(SAMPLE);
  const [snippet] = await snippets(dialog, "Jekyll");
  await dialog.getByRole("button", { name: "Copy the text of step 1" }).click();
  await dialog.getByLabel("Alt text").press("ControlOrMeta+v");
  await expect(dialog.getByLabel("Alt text")).toHaveValue(snippet);
});

test("the choices reach both the preview and the snippet", async ({ share, post }) => {
  const dialog = await share(`${SAMPLE}&lang=ko`);
  await dialog.getByRole("combobox", { name: "테마" }).selectOption("dark");
  await dialog.getByRole("combobox", { name: "조작 버튼" }).selectOption("none");
  const check = async (figure) => {
    await expect(figure.getByText("1번 움직인 나이트는 어디에 있을까?", { exact: true })).toBeVisible();
    await expect(figure.locator("[part=card]")).toHaveCSS("color-scheme", "dark");
    await expect(figure.getByRole("button")).toHaveCount(0);
  };
  await check(dialog.locator("heat-walk"));
  const [, pasted] = await snippets(dialog, "티스토리");
  await dialog.getByLabel("자동으로 반복 재생").check();
  await expect(dialog.getByText("0번 움직인 나이트는 어디에 있을까?", { exact: true })).toBeVisible();
  await check(await post(pasted));
});

test("the iframe and the picture have previews, and the iframe works when pasted", async ({ page, share, post }) => {
  const dialog = await share(SAMPLE);
  await snippets(dialog, "GitHub");
  const typeOf = (image) => image.src && fetch(image.src).then((response) => response.headers.get("content-type"));
  await expect.poll(() => dialog.getByRole("img", { name: /the knight/ }).evaluate(typeOf)).toBe("image/gif");
  const [pasted] = await snippets(dialog, "WordPress", "Iframe");
  expect(await answerOf(dialog.locator("heat-walk"))).toBe(0.0625);
  await post(pasted);
  expect(await heatOf(page.frameLocator("iframe").locator("heat-walk"), 3, 3)).toEqual(AFTER_ONE_MOVE);
});

test("a frame states its theme, so a light post keeps a light figure on a dark system", async ({
  page,
  share,
  post,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const dialog = await share(SAMPLE);
  const [stated] = await snippets(dialog, "WordPress", "Iframe");
  const themes = dialog.getByRole("combobox", { name: "Theme" });
  await expect(themes.getByRole("option")).toHaveText(["Light", "Dark", "As the reader's system"]);
  await themes.selectOption("system");
  const [following] = await snippets(dialog, "WordPress", "Iframe");
  for (const [scheme, snippet] of Object.entries({ light: stated, dark: following })) {
    await post(snippet);
    await expect(page.frameLocator("iframe").locator("[part=card]")).toHaveCSS("color-scheme", scheme);
  }
});

test("on a public host it points there, and does not warn", async ({ context }) => {
  // Every request is answered from dist/, and none leaves the browser.
  const host = "https://kim.example/heatwalk/";
  await context.route("**/*", (route) =>
    route.fulfill({ path: join(dist, route.request().url().slice(host.length).split("?")[0] || "index.html") }),
  );
  const page = await context.newPage();
  await page.goto(`${host}?from=feed#${SAMPLE}`);
  await page.getByRole("button", { name: "Put this in my post" }).click();
  const [snippet] = await snippets(page.getByRole("dialog"), "mdBook");
  expect(snippet).toContain(`src="${host}heatwalk.js"`);
  expect(snippet).toContain(`href="${host}#`);
  await expect(page.getByText("Readers cannot reach")).toHaveCount(0);
});

for (const [width, look] of [
  [1280, "theme=light&lang=en"],
  [360, "theme=dark&lang=ko"],
]) {
  test(`at ${width} px it fits, suits a finger and passes axe`, async ({ page, shareUnpublished }) => {
    await page.setViewportSize({ width, height: 800 });
    const dialog = await shareUnpublished(`${SAMPLE}&${look}`);
    for (const summary of await dialog.locator("summary").all()) await summary.click();
    await dialog.locator(".marked-cells .add").click();
    await dialog.locator(".reader-inputs").getByRole("checkbox").first().check();
    const preview = await dialog.locator(".preview").boundingBox();
    expect(preview.width).toBeGreaterThan(Math.min(450, width - 1));
    for (const platform of ["velog", "GitHub", "MDX"]) {
      await snippets(dialog, platform);
      expect(await accessibilityFaults(page)).toEqual([]);
      const misfits = await dialog
        .locator("summary, button, select, textarea, input:not([type=checkbox]), .box")
        .evaluateAll((controls) =>
          controls
            .filter((control) => {
              const box = control.getBoundingClientRect();
              return Math.min(box.width, box.height) < 40 || box.right > innerWidth;
            })
            .map((control) => control.outerHTML),
        );
      expect(misfits).toEqual([]);
    }
  });
}
