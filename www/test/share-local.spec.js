// The share dialog of a playground that readers cannot reach.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, snippets, test } from "./share.js";
import { answerOf, dist } from "./site.js";

const SAMPLE = "size=3&steps=2&step=1";

test("hosting is the first step, and the snippet works with the script beside the page", async ({
  shareUnpublished,
  download,
  post,
}) => {
  const dialog = await shareUnpublished(SAMPLE);
  await expect(dialog.getByRole("listitem").first()).toContainText("put it beside your page");
  const { name, bytes } = await download("Download heatwalk.js");
  expect(name).toBe("heatwalk.js");
  expect(bytes.equals(readFileSync(join(dist, "heatwalk.js")))).toBe(true);
  const [snippet] = await snippets(dialog, "Elsewhere");
  expect(snippet).toContain('<script src="heatwalk.js"');
  await dialog.getByRole("combobox", { name: "Controls" }).selectOption("full");
  expect((await download("Download heatwalk-models.js")).name).toBe("heatwalk-models.js");
  expect(await answerOf(await post(snippet))).toBe(0.0625);
});
