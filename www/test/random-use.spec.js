// Inputs, tabs, slices and history in a seeded order. The numbers must be those of a fresh page with the same inputs.
import { enter, entryHash, entryKeys, figureOf, recordCanvasTexts, shownIn, valuesIn } from "./shown.js";
import { expect, press, test } from "./site.js";

const SEED = Number(process.env.SEED ?? 1);
/** How many rounds the quick suite plays. The slow suite plays on from the same start. */
const FEW_ROUNDS = 6;
const ROUNDS = Number(process.env.ROUNDS ?? 24);

const TABS = { Knight: "knight", Robot: "robot", Snail: "snail", "Your own walk": "walk", Model: "model" };
const ENTRIES = { "Bad Luck Island": "cf540d", "Out of Boundary Paths": "lc576", "Soup Servings": "lc808" };
const NUMBERS = ["1", "2", "3", "4", "5", "7", "8", "x"];
const TEXTS = {
  start: ["0,0", "1,2", "2,2", "3,1", "40,40"],
  rain: ["50%", "1/3", "0.9", "150%"],
  odds: ["1,1,1,1", "70,10,10,10", "1,2,3,0", "1,2"],
};
const MENUS = { ask: "Question", mod: "Also modulo", view: "Each cell shows" };

/** The generator of Park and Miller. */
function seeded(seed) {
  let state = seed;
  return (items) => {
    state = (state * 48271) % 2147483647;
    return items[state % items.length];
  };
}

const fieldsOf = (page) => page.locator(":is(.task, .settings) input[type=text][id]:enabled:visible");

/** An entry's menus of axes are with its code. */
const showCode = (page) =>
  page.getByRole("button", { name: "Show the model's code" }).evaluateAll(([button]) => button?.click());

/** Each says what it did, or nothing if it could not be done now. None waits for what it has started. */
function actionsOn(page, pick) {
  const anyOf = async (locator) => pick(await locator.all());
  async function type() {
    const field = await anyOf(fieldsOf(page));
    if (!field) return undefined;
    const id = await field.getAttribute("id");
    const text = pick(TEXTS[id] ?? NUMBERS);
    if (pick([true, false])) await enter(field, text);
    else await field.fill(text);
    return `type ${text} in ${id}`;
  }
  async function slide(sliders) {
    const slider = await anyOf(sliders);
    const stop = pick([0, 1, 2, 3, 4, 5, 6]);
    return slider?.evaluateAll(([input], stop) => {
      if (!input) return undefined;
      input.value = Number(input.min) + stop;
      input.dispatchEvent(new Event("input"));
      return `slide ${input.ariaLabel} to ${input.value}`;
    }, stop);
  }
  async function choose() {
    await showCode(page);
    const menu = await anyOf(page.locator(".more .field:not(.pair) select, .model .pair select, .earlier-work select"));
    return menu?.evaluateAll(
      ([select], at) => {
        if (!select) return undefined;
        const option = select.options[at % select.length];
        option.selected = true;
        select.dispatchEvent(new Event("change"));
        return `choose ${option.text}`;
      },
      pick([0, 1, 2]),
    );
  }
  async function tab() {
    const name = pick(Object.keys(TABS));
    await press(page.getByRole("navigation"), name);
    return `tab ${name}`;
  }
  async function link(id = pick(Object.values(ENTRIES))) {
    await page.evaluate((hash) => Object.assign(location, { hash }), entryHash(id));
    return `link ${id}`;
  }
  async function travel() {
    const way = pick(["back", "back", "forward"]);
    const moves = await page.evaluate(async (way) => {
      const can = way === "back" ? navigation.canGoBack : navigation.canGoForward;
      if (can) await navigation[way]().finished;
      return can;
    }, way);
    return moves ? way : undefined;
  }
  async function reload() {
    await page.reload();
    await figureOf(page).waitFor();
    return "reload";
  }
  async function seek() {
    const step = pick([0, 1, 2, 100]);
    await figureOf(page).evaluate((element, step) => void Object.assign(element, { step }), step);
    return `step ${step}`;
  }
  const slideInput = () => slide(page.locator(":is(.task, .settings) input[type=range]:enabled"));
  /** Few figures have a slice, so this opens one that has, if need be. */
  const slideSlice = async () => (await slide(figureOf(page).locator(".slice input"))) ?? link("cf540d");
  return [
    type,
    type,
    type,
    slideInput,
    slideSlice,
    slideSlice,
    choose,
    choose,
    tab,
    link,
    travel,
    travel,
    reload,
    seek,
  ];
}

/** Ends any typing, and waits for an answer or a refusal. */
async function settle(page) {
  await page.evaluate(() => document.activeElement.blur());
  await expect(async () => {
    await figureOf(page).evaluate(async (element) => {
      await element.ready.catch(() => {});
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    });
    expect((await shownIn(page)).number).not.toBe("…");
  }).toPass({ intervals: [50], timeout: 20_000 });
}

/** The inputs as the controls show them, not as the page's state or its address has them. */
async function inputsOn(page) {
  const problem = TABS[await page.locator("nav [aria-current]").innerText()];
  await showCode(page);
  if (problem === "model") await page.locator(".cm-line").first().waitFor();
  const { keys, parameters, entry, text } = await page.evaluate((menus) => {
    const all = (selector, root = document) => [...root.querySelectorAll(selector)];
    const figure = document.querySelector(".figure heat-walk");
    const menu = (name) => all("label").find((label) => label.textContent.trim().startsWith(name))?.lastElementChild;
    const held = all(".slice input", figure.shadowRoot).map((input) => `${input.ariaLabel}=${input.ariaValueText}`);
    const keys = [
      ...all(":is(.task, .settings) .field input[type=text][id]:not(.model *)").flatMap((field) =>
        field.checkVisibility() ? [[field.id, field.value]] : [],
      ),
      ...Object.entries(menus).map(([key, name]) => [key, menu(name)?.value || undefined]),
      // These are drawn on the board, and have no field in sight.
      ...["walls", "pits", "goals", "moves", "edge"].map((key) => [key, figure.getAttribute(key) ?? undefined]),
      [
        "axes",
        all(".model .pair select")
          .map(({ value }) => value)
          .filter(Boolean)
          .join() || undefined,
      ],
      ["picture", figure.shadowRoot.querySelector(".readout select")?.value],
      ["slice", held.join() || undefined],
      ["step", String(figure.step)],
    ];
    return {
      keys: Object.fromEntries(keys.filter(([, value]) => value !== undefined)),
      parameters: all(".entry-parameters input[type=text]").map(({ id, value }) => [id, value]),
      entry: document.querySelector(".entry h2")?.textContent,
      text: all(".cm-line")
        .map((line) => line.textContent)
        .join("\n"),
    };
  }, MENUS);
  const id = ENTRIES[Object.keys(ENTRIES).find((name) => entry?.startsWith(name))];
  const model = problem === "model" && { model: id ? entryKeys(id).model : text };
  return { keys: { problem, ...model, ...keys }, parameters };
}

async function openFresh(context, site, { keys, parameters }) {
  const page = await context.newPage();
  await page.goto(`${site}#${new URLSearchParams(keys)}`);
  await settle(page);
  // The board has less room beside the code, and then fewer numbers.
  await showCode(page);
  for (const [id, text] of parameters) {
    const field = page.locator(`#${id}`);
    if ((await field.inputValue()) !== text) await enter(field, text);
  }
  await settle(page);
  await figureOf(page).evaluate((element, step) => void Object.assign(element, { step }), Number(keys.step));
  return page;
}

/** With no answer, any board may hold the place, but it must have no values. */
async function numbersOn(page) {
  const shown = await shownIn(page);
  return shown.number === "–" ? { refused: true, values: valuesIn(shown) } : shown;
}

async function useAtRandom({ page, context, site }, rounds) {
  test.setTimeout(rounds * 20_000);
  await recordCanvasTexts(context);
  await page.goto(`${site}#${entryHash("cf540d")}`);
  await settle(page);
  const pick = seeded(SEED);
  const actions = actionsOn(page, pick);
  const done = [];
  let answers = 0;
  for (let round = 0; round < rounds; round++) {
    for (let left = pick([1, 2, 3, 4]); left > 0; ) {
      const did = await pick(actions)();
      if (!did) continue;
      done.push(did);
      left--;
    }
    await settle(page);
    const inputs = await inputsOn(page);
    const fresh = await openFresh(context, site, inputs);
    const story = `${done.join("; ")}\n${JSON.stringify(inputs)}`;
    await expect(async () => {
      const [used, expected] = [await numbersOn(page), await numbersOn(fresh)];
      expect(used, story).toEqual(expected);
      expect(expected.refused ? expected.values : (expected.answer.match(/Computing/g) ?? []), story).toEqual([]);
      if (!expected.refused) answers++;
    }).toPass({ intervals: [100], timeout: 15_000 });
    await fresh.close();
  }
  expect(answers).toBeGreaterThan(rounds / 3);
}

for (const [rounds, tag] of [
  [FEW_ROUNDS, ""],
  [ROUNDS, " @slow"],
]) {
  test(`${rounds} rounds of inputs, tabs, slices and history show a fresh page's numbers${tag}`, ({
    page,
    context,
    site,
  }) => useAtRandom({ page, context, site }, rounds));
}
