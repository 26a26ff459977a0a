// The attributes that a reader's controls and the links in the prose have set in place of the author's.

interface Override {
  authored: string | null;
  value: string | null;
}

const overrides = new WeakMap<Element, Map<string, Override>>();

/** The author's value of each attribute that is overridden. One that the page has set since is the author's again. */
export function authoredAttributes(element: Element): Map<string, string | null> {
  const standing = [...(overrides.get(element) ?? [])].filter(
    ([name, { value }]) => element.getAttribute(name) === value,
  );
  return new Map(standing.map(([name, { authored }]) => [name, authored]));
}

/** Sets or removes an attribute, and remembers the author's value. */
export function override(element: Element, name: string, value: string | null): void {
  const known = authoredAttributes(element);
  const authored = known.has(name) ? (known.get(name) ?? null) : element.getAttribute(name);
  overrides.set(element, (overrides.get(element) ?? new Map()).set(name, { authored, value }));
  if (value === null) element.removeAttribute(name);
  else element.setAttribute(name, value);
}
