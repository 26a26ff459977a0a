// What the core says, in the forms that the lessons quote.
import { solve } from "../../../lib/index.js";

async function ask(scene, question) {
  const run = await solve(scene);
  try {
    return await question(run);
  } finally {
    run.dispose();
  }
}

export const answer = (scene) => ask(scene, (run) => run.answer);
export const exact = (scene, cell) => ask(scene, (run) => run.exact(cell));
export const cells = (scene) => ask(scene, async (run) => [...(await run.layer(scene.steps)).cells]);

/** How many of a scene's equally likely paths succeed, or end on `cell`. */
export async function paths(scene, ways, cell) {
  const [above, below = 1n] = (await exact(scene, cell)).split("/").map(BigInt);
  return (above * BigInt(ways) ** BigInt(scene.steps)) / below;
}

export const occupied = async (scene) => (await cells(scene)).filter(Boolean).length;
export const sum = (terms) => terms.reduce((total, term) => total + term);

/** `find` of each of 0 to `last`. */
export const upTo = (last, find) => Promise.all(Array.from({ length: last + 1 }, (_, at) => find(at)));
