// As much of Playwright's locators as these tests use, so that a test reads the same here as in the browser.
import { expect, vi } from "vitest";

export const PATIENCE = { timeout: 15_000, interval: 5 };

/** A node, and the shadow roots in it. */
const rootsIn = (node) => [
  node,
  ...[node, ...node.querySelectorAll("*")].flatMap(({ shadowRoot }) => (shadowRoot ? rootsIn(shadowRoot) : [])),
];

function textOf(node) {
  if (node.nodeType === node.TEXT_NODE) return node.data;
  if (node.nodeType === node.COMMENT_NODE || /^(script|style)$/.test(node.localName)) return "";
  return [...node.childNodes, ...(node.shadowRoot ? [node.shadowRoot] : [])].map(textOf).join("");
}

const tidy = (text) => text.replace(/\s+/g, " ").trim();

const matches = (text, wanted, exact) =>
  wanted.test ? wanted.test(text) : exact ? tidy(text) === tidy(wanted) : tidy(text).includes(tidy(wanted));

/** As far as the markup tells, since there are no style sheets. */
function isHidden(element) {
  const host = element.getRootNode().host;
  const hiding = "[hidden], dialog:not([open]), details:not([open]) > :not(summary)";
  return Boolean(element.closest(hiding) || (host && isHidden(host)));
}

/** The elements that have a role without saying so. */
const ROLES = {
  button: "button",
  checkbox: "input[type=checkbox]",
  combobox: "select",
  dialog: "dialog",
  listitem: "li",
  navigation: "nav",
  radio: "input[type=radio]",
  rowheader: "th[scope=row]",
  slider: "input[type=range]",
  textbox: "textarea, input:not([type]), input[type=text], input[type=url]",
};

function nameOf(element) {
  const label = element.labels?.[0];
  const beside = label && [...label.childNodes].filter((node) => !node.contains(element));
  return element.getAttribute("aria-label") ?? (beside ?? [element]).map(textOf).join("");
}

function fire(element, ...types) {
  const { Event } = element.ownerDocument.defaultView;
  for (const type of types) element.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
}

/** Elements that are looked for afresh at each use. */
export class Locator {
  constructor(find, description) {
    this.find = find;
    this.description = description;
  }

  #within(selector, suits, description) {
    const inside = (node) => rootsIn(node).flatMap((root) => [...root.querySelectorAll(selector)]);
    return new Locator(() => this.find().flatMap(inside).filter(suits), `${this.description} › ${description}`);
  }

  locator(selector, { hasText } = {}) {
    return this.#within(selector, (element) => !hasText || matches(textOf(element), hasText), selector);
  }

  getByRole(role, { name, exact } = {}) {
    const selector = `[role=${role}]${ROLES[role] ? `, :is(${ROLES[role]}):not([role])` : ""}`;
    const suits = (element) => !isHidden(element) && (!name || matches(nameOf(element), name, exact));
    return this.#within(selector, suits, `${role} ${name ?? ""}`);
  }

  getByLabel(name, { exact } = {}) {
    return this.#within("input, select, textarea", (element) => matches(nameOf(element), name, exact), name);
  }

  getByText(text) {
    const has = (element) => matches(textOf(element), text);
    return this.#within("*", (element) => has(element) && ![...element.children].some(has), text);
  }

  nth(at) {
    return new Locator(() => [this.find().at(at)].filter(Boolean), `${this.description} › ${at}`);
  }

  first = () => this.nth(0);
  last = () => this.nth(-1);
  all = async () => this.find().map((_, at) => this.nth(at));

  /** Waits until there is exactly one, and it is ready. */
  #one(isReady = () => true) {
    return vi.waitFor(() => {
      const found = this.find();
      if (found.length !== 1) throw new Error(`${found.length} elements are ${this.description}`);
      if (!isReady(found[0])) throw new Error(`${this.description} is hidden or disabled`);
      return found[0];
    }, PATIENCE);
  }

  /** Like a reader, it acts only on what is shown and enabled, and lets the page draw before going on. */
  async #act(action) {
    const element = await this.#one((found) => !isHidden(found) && !found.matches(":disabled"));
    const window = element.ownerDocument.defaultView;
    element.focus();
    action(element, window);
    await window.drawFrame();
  }

  evaluate = async (look, given) => look(await this.#one(), given);
  evaluateAll = async (look, given) => look(this.find(), given);
  textContent = () => this.evaluate((element) => element.textContent);
  allTextContents = async () => this.find().map((element) => element.textContent);
  inputValue = () => this.evaluate((element) => element.value);

  click = () => this.#act((element) => element.click());
  check = () => this.#act((element) => element.checked || element.click());
  uncheck = () => this.#act((element) => element.checked && element.click());
  clear = () => this.fill("");

  fill(text) {
    return this.#act((field) => {
      field.value = text;
      fire(field, "input", ...(field.type === "range" ? ["change"] : []));
    });
  }

  async pressSequentially(text) {
    for (const sign of text) await this.fill((await this.inputValue()) + sign);
  }

  /** Takes an option's value or its label. */
  selectOption(wanted) {
    return this.#act((select) => {
      const suits = ({ value, label }) => value === wanted || tidy(label) === (wanted.label ?? wanted);
      [...select.options].find(suits).selected = true;
      fire(select, "input", "change");
    });
  }

  /** Only Enter in a field. What other keys do depends on the browser. */
  press(key) {
    expect(key).toBe("Enter");
    return this.#act((field, { KeyboardEvent }) => {
      const event = new KeyboardEvent("keydown", { key, bubbles: true, composed: true, cancelable: true });
      if (!field.dispatchEvent(event)) return;
      fire(field, "change");
      field.form?.requestSubmit();
    });
  }
}

/** A matcher that waits until what `read` gives of each element `suits` what is expected, or with `not`, does not. */
function matcher(read, suits) {
  return async function (locator, ...expected) {
    let [actual, pass] = [[], undefined];
    const look = () => {
      actual = locator.find().map((element) => read(element, ...expected));
      pass = suits(actual, expected.at(-1));
      return pass === !this.isNot;
    };
    const holds = await vi.waitUntil(look, PATIENCE).catch(() => false);
    const message = () => `${locator.description} has ${this.utils.stringify(actual)}`;
    return { pass: holds ? !this.isNot : Boolean(this.isNot), message, actual, expected };
  };
}

/** With no element, or with several, neither a matcher nor its opposite holds. */
const alone = (suits) => (all, wanted) => (all.length === 1 ? suits(all[0], wanted) : undefined);
const isSame = (value, wanted) => (wanted?.test ? wanted.test(value) : value === wanted);

/** A list has one text for each element. */
const texts = (exact) => (all, wanted) =>
  Array.isArray(wanted)
    ? all.length === wanted.length && all.every((text, at) => matches(text, wanted[at], exact))
    : alone((text) => matches(text, wanted, exact))(all);

expect.extend({
  toHaveText: matcher(textOf, texts(true)),
  toContainText: matcher(textOf, texts(false)),
  toHaveValue: matcher((field) => field.value, alone(isSame)),
  toHaveAttribute: matcher((element, name) => element.getAttribute(name), alone(isSame)),
  toBeVisible: matcher(
    isHidden,
    alone((hidden) => !hidden),
  ),
  toHaveCount: matcher(textOf, (all, count) => all.length === count),
});
