// What a reader does, both in a browser and in www/test-dom.

export const press = (within, name) => within.getByRole("button", { name, exact: true }).click();

export const answerOf = (figure) => figure.evaluate((element) => element.ready.then(() => element.answer));

export const PANELS = ["cell", "path", "code", "quiz", "cost", "sample", "check"];

/** The first four have tabs, and the rest are in the menu beside those. */
export function openPanel(figure, panel) {
  const at = PANELS.indexOf(panel);
  return at < 4 ? figure.getByRole("tab").nth(at).click() : figure.locator(".tabs select").selectOption(panel);
}

export async function enter(field, text) {
  await field.fill(text);
  await field.press("Enter");
}

/** A writer's text with the signs of HTML, Liquid, Hugo, Markdown, MDX and Python. */
export const AWKWARD = `a "b" > <i>c</i> & {{ d }} {% e %} [f](g) *h* _i_ \`j\` 'k' \\n $l$ {{< m >}} src="/n" -- ... 나`;

/** What the dialog gives to paste on a platform: one text for each step that has one. */
export async function snippets(dialog, platform, route) {
  await dialog.getByRole("radio", { name: platform, exact: true }).check();
  if (route) await dialog.getByRole("button", { name: route, exact: true }).click();
  return dialog.locator("li textarea").evaluateAll((fields) => fields.map((field) => field.value));
}
