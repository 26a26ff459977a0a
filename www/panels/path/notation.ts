// How a move is written, so that the core reads it back.
import { nameOf } from "../../board/tiles.js";
import type { Cell, Facts } from "../../generated/core.js";

export function letterOf(from: Cell, to: Cell): string {
  return to.col > from.col ? "E" : to.col < from.col ? "W" : to.row > from.row ? "S" : "N";
}

export function tokenOf(facts: Facts, from: Cell, to: Cell): string {
  if (facts.problem === "robot") return letterOf(from, to);
  return facts.history ? String(to.col - from.col) : `${nameOf(facts, to)}`;
}

export const joined = (facts: Facts, text: string, token: string) =>
  facts.problem === "robot" ? text + token : `${text.trimEnd()} ${token}`.trim();

/** The text without its last move. */
export const shortened = (text: string) => text.replace(/(\([^(]*\)|-?\d+(,-?\d+)?|\S)[\s,;]*$/u, "").trimEnd();

export function exampleOf(facts: Facts, start: Cell): string {
  if (facts.problem === "robot") return "WWWWSNE";
  let [at, text] = [start, ""];
  for (const move of [facts.moves.at(-1), facts.moves[facts.moves.length >> 1], facts.moves[0]]) {
    const to = { row: at.row + (move?.drow ?? 0), col: at.col + (move?.dcol ?? 0) };
    [at, text] = [to, joined(facts, text, tokenOf(facts, at, to))];
  }
  return text;
}
