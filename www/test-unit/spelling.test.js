import { expect, test } from "vitest";
import { fromHash } from "../engine/keys.js";
import { isMisspeltKey } from "../engine/spelling.js";

test("a name is misspelt if one letter of a key is changed, added, dropped or swapped, or its case differs", () => {
  const names = ["sise", "sizes", "siz", "szie", "Size", "porblem"];
  expect(names.filter(isMisspeltKey)).toEqual(names);
});

test("HTML's own attributes, and those that frameworks and trackers add, are no misspelt keys", () => {
  const names = `accesskey align autocapitalize autofocus class contenteditable dir draggable exportparts height hidden id
    inert inputmode is itemid itemprop itemref itemscope itemtype key name nonce part popover ref role slot spellcheck src
    style tabindex title translate type width onclick aria-label data-size x-data :size _ngcontent-c1 utm_source fbclid
    estimate`;
  expect(names.split(/\s+/).filter(isMisspeltKey)).toEqual([]);
});

test("an address keeps its misspelt keys, but the name of an anchor is none", () => {
  expect(fromHash("#sise=3&steps=2&ref=blog")).toEqual({ sise: "3", steps: "2" });
  expect(fromHash("#main")).toEqual({});
});
