// `node bench/probes.js NAME JSON`: one measurement in a process of its own, printed as JSON.
import { readFileSync } from "node:fs";
import { gatherKnight, pushKnight, searchRobot } from "./baselines.js";

const baselines = { gatherKnight, pushKnight, searchRobot };

async function timed(work) {
  const start = performance.now();
  const value = await work();
  return { value, took: performance.now() - start };
}

async function best(tries, work) {
  let least = { took: Infinity };
  for (let done = 0; done < tries; done++) {
    const result = await timed(() => work(done));
    if (result.took < least.took) least = result;
  }
  return least;
}

/** The package, started, and the size of its wasm memory. That never shrinks, so it is the peak. */
async function library() {
  const { instantiate } = WebAssembly;
  let memory;
  WebAssembly.instantiate = async (...given) => {
    const made = await instantiate(...given);
    memory = (made.instance ?? made).exports.memory;
    return made;
  };
  const { solve } = await import("../lib/index.js");
  (await solve({ steps: 0 })).dispose();
  return { solve, peak: () => memory.buffer.byteLength };
}

/** The bindings under the package, which hides single slices and pictures. */
async function bindings() {
  const core = await import("../www/generated/core.js");
  const { memory } = core.initSync({ module: readFileSync(new URL("../www/generated/core_bg.wasm", import.meta.url)) });
  return Object.assign((scene) => new core.Run(Object.entries(scene).flat().map(String)), { memory });
}

function finish(job, slice = (work) => work()) {
  while (!slice(() => job.advance()));
  slice(() => job.free());
}

/** Everything, on about `pixels` square. */
function heat(run, step, pixels, scale) {
  const area = run.info().tiles;
  const block = (tiles) => Math.ceil(tiles / pixels);
  return run.heat(step, { area, blockRows: block(area.rows), blockCols: block(area.cols), scale });
}

/** In the processor's time, as the programs that models are compared with are measured. */
function cpuTimed(work) {
  const start = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(start);
  return { value, took: (user + system) / 1000 };
}

const probes = {
  async model({ scene }) {
    const start = await bindings();
    const result = cpuTimed(() => {
      const job = start(scene).answer();
      while (!job.advance());
      return job.result();
    });
    return { ...result, peak: start.memory.buffer.byteLength };
  },

  /** Until a model is refused, and the longest call into wasm on the way. */
  async refusal({ scene }) {
    const start = await bindings();
    finish(start({}).answer());
    let longest = 0;
    const slice = (work) => {
      const before = performance.now();
      try {
        return work();
      } finally {
        longest = Math.max(longest, performance.now() - before);
      }
    };
    const result = cpuTimed(() => {
      try {
        finish(slice(() => start(scene)).answer(), slice);
      } catch (error) {
        return error.code;
      }
    });
    return { ...result, longest, peak: start.memory.buffer.byteLength };
  },

  /** From the text to the last step's picture. The first ten scenes warm the code up. */
  async slider({ scenes }) {
    const start = await bindings();
    const took = scenes.map((scene) => {
      const began = performance.now();
      const run = start(scene);
      finish(run.prepare());
      finish(run.answer());
      finish(heat(run, run.info().steps, 256, "layer"));
      run.free();
      return performance.now() - began;
    });
    return { took: Math.max(...took.slice(10)) };
  },

  baseline: ({ name, args, tries }) => best(tries, () => baselines[name](...args)),

  async wasm({ file, name, args, tries }) {
    const { instance } = await WebAssembly.instantiate(readFileSync(file));
    return best(tries, () => instance.exports[name](...args));
  },

  async solve({ scene, tries = 1 }) {
    const { solve, peak } = await library();
    const result = await best(tries, async () => {
      const run = await solve(scene);
      run.dispose();
      return run.answer;
    });
    return { ...result, peak: peak() };
  },

  async endPoints({ steps }) {
    const { solve, peak } = await library();
    const result = await timed(async () => (await solve({ problem: "robot", steps, odds: "10,20,30,40" })).exact());
    return { ...result, peak: peak() };
  },

  async exact({ scene }) {
    const { solve } = await library();
    const run = await solve(scene);
    return { took: (await timed(() => run.exact())).took };
  },

  async odds({ steps }) {
    const { solve } = await library();
    await solve({ problem: "robot", steps });
    const all = [];
    for (let east = 1; east <= 30; east++) {
      const { took } = await timed(async () => {
        const run = await solve({ problem: "robot", steps, odds: [east, 20, 30, 40] });
        await run.layer(steps);
        run.dispose();
      });
      all.push(took);
    }
    return { took: Math.max(...all) };
  },

  /** Going down, no step finds the one before it at hand. */
  async seek({ scene, from, to, tries = 1 }) {
    const { solve, peak } = await library();
    const run = await solve(scene);
    const all = [];
    const { took } = await best(tries, async () => {
      for (let step = from; step > to; step--) all.push((await timed(() => run.layer(step))).took);
    });
    return { took: Math.max(...all), mean: took / (from - to), peak: peak() };
  },

  async play({ scene, pixels, scale }) {
    const run = (await bindings())(scene);
    finish(run.answer());
    const frames = 100;
    const { took } = await best(3, () => {
      for (let step = scene.steps - frames; step < scene.steps; step++) finish(heat(run, step, pixels, scale));
    });
    return { took: took / frames };
  },

  /** Large runs come and go, while small ones made in between stay. */
  async churn({ scenes, rounds }) {
    const { solve, peak } = await library();
    const peaks = [];
    const kept = [];
    for (let round = 0; round < rounds; round++) {
      for (const scene of scenes) {
        const run = await solve(scene);
        kept.push(await solve({ size: 8 + round }));
        run.dispose();
      }
      peaks.push(peak());
    }
    return { first: peaks[0], peak: peak() };
  },

  /** The longest call into wasm, by what it was for. */
  async slices({ scene, exact }) {
    const start = await bindings();
    finish(start({}).answer());
    const longest = {};
    const slice = (name) => (work) => {
      const before = performance.now();
      const value = work();
      longest[name] = Math.max(longest[name] ?? 0, performance.now() - before);
      return value;
    };
    const run = slice("start")(() => start(scene));
    finish(run.answer(), slice("answer"));
    finish(run.layer(scene.steps - 1), slice("layer"));
    finish(run.timeline(), slice("layer"));
    finish(heat(run, scene.steps, 1000, "log"), slice("heat"));
    if (exact) {
      for (let step = scene.steps - 3; step <= scene.steps; step++) {
        finish(run.exactSuccess(step), slice("exact"));
        finish(run.exactCell(step, 0, 0), slice("exact"));
      }
    }
    // Only its beginning: the largest scenes export gigabytes.
    const text = run.export("csv", () => {});
    for (let made = 0; made < 200 && !slice("export")(() => text.advance()); made++);
    text.free();
    slice("dispose")(() => run.free());
    return longest;
  },
};

const [name, given] = process.argv.slice(2);
console.log(JSON.stringify(await probes[name](JSON.parse(given))));
