// What one would write in plain JavaScript. Each gives the answer alone, and keeps no layers.

const DROW = [-2, -2, -1, -1, 1, 1, 2, 2];
const DCOL = [-1, 1, -2, 2, -2, 2, -1, 1];

/** The textbook loop: each cell that holds anything pushes an eighth along each move. */
export function pushKnight(size, row, col, steps) {
  let now = new Float64Array(size * size);
  let next = new Float64Array(size * size);
  now[row * size + col] = 1;
  for (let step = 0; step < steps; step++) {
    next.fill(0);
    for (let r = 0; r < size; r++) {
      for (let c = 0; c < size; c++) {
        const chance = now[r * size + c];
        if (chance === 0) continue;
        for (let move = 0; move < 8; move++) {
          const toRow = r + DROW[move];
          const toCol = c + DCOL[move];
          if (toRow >= 0 && toRow < size && toCol >= 0 && toCol < size) next[toRow * size + toCol] += chance / 8;
        }
      }
    }
    [now, next] = [next, now];
  }
  return now.reduce((sum, chance) => sum + chance);
}

/** A tuned gather: a padded board, unrolled moves, only the cells within reach and of the right colour. */
export function gatherKnight(size, row, col, steps) {
  const wide = size + 4;
  let now = new Float64Array(wide * wide);
  let next = new Float64Array(wide * wide);
  now[(row + 2) * wide + col + 2] = 1;
  for (let step = 1; step <= steps; step++) {
    const left = Math.max(0, col - 2 * step);
    const right = Math.min(size - 1, col + 2 * step);
    const bottom = Math.min(size - 1, row + 2 * step);
    for (let r = Math.max(0, row - 2 * step); r <= bottom; r++) {
      const origin = (r + 2) * wide + 2;
      gatherRow(now, next, wide, origin + left + ((row + col + step + r + left) & 1), origin + right);
    }
    [now, next] = [next, now];
  }
  return now.reduce((sum, chance) => sum + chance);
}

function gatherRow(now, next, wide, first, last) {
  for (let at = first; at <= last; at += 2) {
    const far = now[at - 2 * wide - 1] + now[at - 2 * wide + 1] + now[at + 2 * wide - 1] + now[at + 2 * wide + 1];
    const near = now[at - wide - 2] + now[at - wide + 2] + now[at + wide - 2] + now[at + wide + 2];
    next[at] = (far + near) * 0.125;
  }
}

/** The textbook recursive search. `odds` are the chances of east, west, south and north. */
export function searchRobot(steps, odds) {
  const side = 2 * steps + 1;
  const visited = new Uint8Array(side * side);
  const offsets = [1, -1, side, -side];
  const search = (at, left) => {
    if (left === 0) return 1;
    visited[at] = 1;
    let chance = 0;
    for (let way = 0; way < 4; way++) {
      const to = at + offsets[way];
      if (!visited[to]) chance += odds[way] * search(to, left - 1);
    }
    visited[at] = 0;
    return chance;
  };
  return search(steps * side + steps, steps);
}
