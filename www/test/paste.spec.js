// The box that takes whatever is pasted, and the page round it.
import { accessibilityFaults } from "./share.js";
import { ROLLS } from "./simulations.js";
import { expect, press, test } from "./site.js";

async function paste(page, text) {
  await press(page, "Paste my code");
  await page.locator("#pasted").fill(text);
  return page.getByRole("dialog");
}

const takenFor = (dialog) => dialog.getByRole("button", { pressed: true });

test("on a phone, the first screen has the three things, the inputs and an explained cell", async ({
  page,
  playground,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const figure = await playground("");
  await expect(figure.locator(".heading")).toHaveText("Why is (3, 3) at 0.88%?");
  for (const name of ["Find my problem", "Paste my code", "Put this in my post"])
    await expect(page.getByText(name, { exact: true })).toBeInViewport({ ratio: 1 });
  await expect(figure.locator(".board")).toBeInViewport({ ratio: 1 });
  await figure.locator(".series").scrollIntoViewIfNeeded();
  await expect(page.getByText("Board size 8")).toBeInViewport({ ratio: 1 });
  await page.getByText("Change", { exact: true }).click();
  await expect(page.locator("#size")).toBeInViewport({ ratio: 1 });
  await expect(page).not.toHaveURL(/cell=/);
});

test("an address opens its problem, an input gets its answer, and Back returns", async ({ page, playground }) => {
  await playground("");
  let dialog = await paste(page, "https://atcoder.jp/contests/dp/tasks/dp_j?lang=en");
  await expect(takenFor(dialog)).toHaveText("Problem");
  await press(dialog, "Sushi · AtCoder EDPC J");
  await expect(page.locator(".entry h2")).toContainText("Sushi");
  await expect(page.locator(".model")).toHaveCount(0);

  dialog = await paste(page, "3\n1 1 9");
  await expect(takenFor(dialog)).toHaveText("Input");
  await expect(dialog.getByRole("alert")).toContainText("9");
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.keyboard.press("Escape");
  await press(page, "Paste my code");
  await expect(page.locator("#pasted")).toHaveValue("3\n1 1 9");
  await page.locator("#pasted").fill("3\n1 1 1");
  await press(dialog, "Get the answer");
  await expect(page.locator(".answers")).toHaveText("5.5");
  await page.goBack();
  await page.goBack();
  await expect(page.locator("#size")).toHaveValue("8");
});

test("a solution is tested against the problem that the reader chooses", async ({ page, playground }) => {
  await playground("");
  const dialog = await paste(page, "console.log(3);");
  await expect(takenFor(dialog)).toHaveText("Solution");
  await dialog.getByLabel("Which problem is it for?").selectOption("edpc-j");
  await press(dialog, "Find a failing input");
  await expect(page.locator("#tester-name")).toContainText("EDPC J");
  await expect(page.locator(".tester .verdict")).toContainText("Wrong answer");
  await expect(page.locator(".tester .verdict")).toBeInViewport();
});

test("a paste outside any field opens the box, and what it was taken for can be changed", async ({
  page,
  playground,
}) => {
  const figure = await playground("");
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, ROLLS);
  const dialog = page.getByRole("dialog");
  await expect(takenFor(dialog)).toHaveText("Simulation");
  await press(dialog, "Solution");
  await expect(dialog.getByLabel("Which problem is it for?")).toHaveValue("");
  await page.reload();
  await press(page, "Paste my code");
  await press(dialog, "Get the exact answer");
  await expect(figure.locator(".digits")).toHaveText("6");
});

test("a link can open a problem's tester, which shows the input's format", async ({ page, playground }) => {
  await playground("entry=edpc-j&test=1");
  await expect(page.locator("#program")).toBeFocused();
  await expect(page.locator(".format dd")).toHaveText(["N: 1..300 a[N]: 1..3", "3 1 1 1", "5.5"]);
  await expect(page).not.toHaveURL(/test=/);
});
