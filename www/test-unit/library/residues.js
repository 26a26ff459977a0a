// The entries whose judge wants a fraction modulo a prime, by plain programs on whole numbers.
const PRIME = 998244353n;

function power(base, exponent) {
  if (exponent === 0n) return 1n;
  return (power((base * base) % PRIME, exponent / 2n) * (exponent % 2n === 1n ? base : 1n)) % PRIME;
}

const divided = (top, bottom) => (top * power(bottom, PRIME - 2n)) % PRIME;

export const RESIDUES = {
  // By the distance to the goal, the sequences of spins that lead there.
  abc275e({ N, M, K }) {
    let ways = Array.from({ length: N + 1 }, (_, away) => BigInt(away === N));
    for (let spins = 0; spins < K; spins++) {
      const next = ways.map(() => 0n);
      for (const [away, count] of ways.entries())
        for (let spin = 1; spin <= M; spin++) next[away === 0 ? 0 : Math.abs(away - spin)] += count;
      ways = next;
    }
    return divided(ways[0], BigInt(M) ** BigInt(K));
  },
  abc280e({ N, P }) {
    let [twoLess, oneLess] = [0n, 0n];
    for (let health = 1; health <= N; health++)
      [twoLess, oneLess] = [oneLess, 1n + divided(BigInt(P) * twoLess + BigInt(100 - P) * oneLess, 100n)];
    return oneLess;
  },
};
