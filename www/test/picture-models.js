// Small models whose answers are known, for the tests of the pictures.

const untilN = (n, move) =>
  `n = ${n}\nstart = 0\ndef step(x):\n    gain(1)\n    return ${move}\ndef done(x):\n    return x == n\n`;

/** From 0, 1, 2 and 3 it takes 49/36, 7/6, 1 and 0 rolls. */
export const ROLLS = untilN(3, "min(x + randint(1, 6), n)");
/** It takes 2^(n + 1) − 2 flips. */
export const STREAK = untilN(3, "x + 1 if flip(1 / 2) else 0");
export const LINE = untilN(10, "max(0, x + choice([-1, 1]))");
/** A bold move goes 3 with chance 0.4, and so takes 2.5 moves on average for what 3 safe moves do. */
export const STOPPING = untilN(4, 'x + 1 if worst(["safe", "bold"]) == "safe" else min(n, x + 3 * flip(0.4))');
export const DICE =
  "start = 0\nsteps = 2\ndef step(x):\n    return x + randint(1, 6)\ndef score(x):\n    return 9 <= x <= 10\n";
