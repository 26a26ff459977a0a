// The panels on models, drawn on a real canvas. What they say is tested in www/test-dom.
import { model } from "./models.js";
import { expect, openPanel, test } from "./site.js";

const BAG = 'params="bag=1, 1, 1; full=4"';

test("every panel opens on every kind of scene", async ({ page, post }) => {
  test.slow();
  await post(
    [
      model("soup", 'step="inf" cell="0,0" toolbar="full"'),
      model("coin-bag", `${BAG} view="backward" step="1" cell="1,1" toolbar="full"`),
      model("dialer", 'ask="paths" step="1" cell="1,0" toolbar="full"'),
      model("frozen-lake", 'view="backward" step="inf" cell="0,0" toolbar="full"'),
      model("weather", 'step="inf" cell="0" mod="7" toolbar="full"'),
      '<heat-walk size="4" steps="inf" step="inf" ask="moves" view="backward" cell="1,1" toolbar="full"></heat-walk>',
      '<heat-walk problem="robot" steps="3" step="2" ask="paths" cell="1,1" toolbar="full"></heat-walk>',
      '<heat-walk problem="snail" step="2" ask="moves" view="backward" cell="1" toolbar="full"></heat-walk>',
    ].join(""),
  );
  for (const figure of await page.locator("heat-walk").all()) {
    await figure.scrollIntoViewIfNeeded();
    for (const [key, name] of Object.entries({
      cell: "This cell",
      path: "Path",
      cost: "Count the work",
      sample: "Simulate",
      quiz: "Quiz",
      check: "Compare my table",
    })) {
      await openPanel(figure, key);
      const panel = figure.getByRole("tabpanel", { name });
      await expect(panel).toHaveText(/\w{4}/);
      await expect(panel).not.toHaveText(/undefined|NaN|\[object|^\s*…\s*$/);
      await expect(panel.locator("p.problem:not(:empty)")).toHaveCount(0);
    }
  }
});
