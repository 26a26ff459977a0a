// The largest input that each judge allows, with its answer where the plain solution is too slow for it.
const listOf = (length, item) => `[${Array.from({ length }, (_, at) => item(at))}]`;
const hundredths = (at) => (((37 * at) % 99) + 1) / 100;

export const LARGEST = {
  "edpc-i": [{ p: listOf(2999, hundredths) }],
  // By an integral over the time at which the last dish is emptied.
  "edpc-j": [{ a: listOf(300, () => 3) }, 3137.385791],
  abc184d: [{ A: 0, B: 1, C: 1 }],
  abc266e: [{ N: 100 }],
  abc275e: [{ N: 1000, M: 10, K: 1000 }],
  abc280e: [{ N: 200000, P: 37 }],
  boj1344: [{ A: 99, B: 100 }],
  // By renewal theory.
  boj13250: [{ N: 1000000 }, 1e6 / 3.5 + 10 / 21],
  boj13251: [{ pebbles: listOf(50, () => 50), K: 50 }],
  boj14613: [{ W: 0.33, L: 0.33, tier: 4 }],
  numb3rs: [
    { A: listOf(50, (row) => listOf(50, (col) => Number(row !== col && (row * col) % 7 < 4))), d: 100, p: 3, q: 49 },
  ],
  cses1725: [{ n: 100, a: 300, b: 400 }],
  cses1727: [{ n: 100, k: 100 }],
  cf148d: [{ w: 1000, b: 1000 }],
  cf540d: [{ r: 100, s: 100, p: 100, species: 0 }, 1 / 3],
  lc576: [{ m: 50, n: 50, maxMove: 50, startRow: 25, startColumn: 25 }],
  lc808: [{ n: 1000000000 }, 1],
  // The walk ends on k if it ever lands there, which has the chance (1 + 1/k)^(k - 1) / k.
  lc837: [{ n: 10000, k: 10000, maxPts: 10000 }, 1.0001 ** 9999 / 10000],
  lc935: [{ n: 5000 }],
  lc1155: [{ n: 30, k: 30, target: 500 }],
  // By a table over the length and the last face, in Python.
  lc1223: [{ n: 5000, rollMax: "[15, 1, 7, 15, 3, 15]" }, 827055616],
  lc1230: [{ prob: listOf(1000, hundredths), target: 500 }],
  lc1269: [{ steps: 500, arrLen: 1000000 }],
};
