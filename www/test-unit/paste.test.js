import { expect, test } from "vitest";
import { load } from "../engine/wasm.js";
import { ENTRIES } from "../library/entries.js";
import { judgeOf, judgesOfTab, sampleOf } from "../library/judges.js";
import { entriesNamedBy, figureLinkIn, read } from "../playground/paste/reading.js";
import { ROLLS } from "../test/simulations.js";

await load();

const KNIGHT = judgesOfTab("knight");
const asTyped = (text) => [text, ` \n${text}\n\n`, text.replaceAll("\n", "\r\n"), `\ufeff${text}`];

test.each([
  ["n = int(input())\nprint(n)", "solution", undefined],
  ["print(1)", "solution", undefined],
  ["#include <cstdio>\nint main() { return 0; }", "solution", undefined],
  ['fn main() {\n    println!("1");\n}', "solution", undefined],
  ["class Solution:\n    def knightProbability(self, n, k, row, column):\n        return 1", "solution", "lc688"],
  ["class Solution:\n    def new21Game(self, n, k, maxPts):\n        return 1", "solution", "lc837"],
  ["# https://atcoder.jp/contests/dp/tasks/dp_j\nn = int(input())", "solution", "edpc-j"],
  ["// BOJ 1405\n#include <iostream>\nint main() {}", "solution", "boj1405"],
  ["# modulo 998244353\nprint(input())", "solution", undefined],
  ["MOD = 1  # 10007\nprint(input())", "solution", undefined],
  ["def step(x):\n    return x\nprint(step(int(input())))", "solution", undefined],
  [ROLLS, "simulation", undefined],
  ["start = 0\nsteps = 2\ndef step(x):\n    return x + flip(0.5)", "simulation", undefined],
  ["8 1 1 2", "input", "boj15488"],
  ["Input: n = 3, k = 2, row = 0, column = 0", "input", "lc688"],
  ["n = 21, k = 17, maxPts = 10", "input", "lc837"],
  ["10", "input", "boj15488"],
  ["1405", "problem", undefined],
  ["https://www.acmicpc.net/problem/1405", "problem", undefined],
  ["주사위 던지기", "problem", undefined],
])("beside the knight, %j is taken for a %s", (text, kind, id) => {
  for (const typed of asTyped(text)) {
    const reading = read(typed, KNIGHT);
    expect([reading.kind, reading.judge?.id]).toEqual([kind, id]);
  }
});

test("every problem's sample is taken for its input while that problem is open", () => {
  for (const judge of ENTRIES.map(judgeOf)) expect(read(sampleOf(judge), [judge])).toEqual({ kind: "input", judge });
});

test("a solution with no sign of its problem is for the open one, if that has one judge", () => {
  expect(read("print(input())", judgesOfTab("snail")).judge.id).toBe("snail");
});

test("with no judge open and no sign of one, none is guessed", () => {
  expect(read("print(input())", [])).toEqual({ kind: "solution", judge: undefined });
  expect(read("3 2", [])).toEqual({ kind: "input", judge: undefined });
});

test("a link to a figure is told from a judge's address, and words that fit every problem find none", () => {
  expect(figureLinkIn(" https://me.example/heatwalk/#size=3&steps=2\n")).toBe("#size=3&steps=2");
  expect(figureLinkIn("https://leetcode.com/problems/new-21-game/#description")).toBeUndefined();
  expect(entriesNamedBy("https://leetcode.com/problems/new-21-game/#description")).toMatchObject([{ id: "lc837" }]);
  expect(entriesNamedBy("the problem")).toEqual([]);
});

test("a text at the limit is read, whatever it repeats", () => {
  for (const part of ["1", "a", "a=", " ", "#", "1e", "#1\n"])
    expect(read(`${part.repeat(30_000)}x`, KNIGHT).kind).toBeTruthy();
});
