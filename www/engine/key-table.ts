// Generated from crates/process/src/scene/key/table.rs. Do not edit it; to rewrite it, run
// HEATWALK_REWRITE=1 cargo test -p heatwalk-core --test core key_table

/** The problems, the default first. */
export const PROBLEM_NAMES = ["knight", "robot", "snail", "walk", "model"] as const;
export type ProblemName = (typeof PROBLEM_NAMES)[number];

/** The keys of a scene, which change its numbers. */
export const SCENE_KEYS = [
  "problem",
  "steps",
  "view",
  "size",
  "start",
  "base",
  "odds",
  "rule",
  "depth",
  "rain",
  "moves",
  "edge",
  "walls",
  "pits",
  "goals",
  "ask",
  "mod",
  "model",
  "params",
  "measure",
  "input",
  "entry",
  "axes",
  "slice",
] as const;
export type SceneKey = (typeof SCENE_KEYS)[number];

/** The keys that only change the picture. */
export const PICTURE_KEYS = [
  "step",
  "cell",
  "scale",
  "labels",
  "toolbar",
  "panel",
  "autoplay",
  "speed",
  "repeat",
  "theme",
  "lang",
  "zoom",
  "heading",
  "marks",
  "variant",
  "inputs",
  "group",
  "path",
  "flow",
  "listing",
  "picture",
  "sweep",
  "caption",
  "glossary",
] as const;
export type PictureKey = (typeof PICTURE_KEYS)[number];

/** The scene keys that each problem takes. */
export const PROBLEM_KEYS: Record<ProblemName, readonly SceneKey[]> = {
  knight: ["problem", "steps", "view", "size", "start", "base", "ask", "mod"],
  robot: ["problem", "steps", "odds", "rule", "ask", "mod"],
  snail: ["problem", "steps", "view", "depth", "rain", "ask", "mod"],
  walk: ["problem", "steps", "view", "size", "start", "base", "moves", "edge", "walls", "pits", "goals", "ask", "mod"],
  model: ["problem", "steps", "view", "ask", "mod", "model", "params", "measure", "input", "entry", "axes", "slice"],
};

/** What leaving a key out means, as a user would type it. For `start`, that is with `base=0`. */
export const DEFAULTS: Record<ProblemName, Partial<Record<SceneKey | PictureKey, string>>> = {
  knight: {
    problem: "knight",
    steps: "10",
    view: "forward",
    size: "8",
    start: "0,0",
    base: "0",
    ask: "value",
    step: "0",
    scale: "layer",
    labels: "auto",
    toolbar: "player",
    panel: "none",
    speed: "1",
    theme: "auto",
    zoom: "1",
    variant: "card",
    flow: "pull",
    listing: "python",
    picture: "table",
  },
  robot: {
    problem: "knight",
    steps: "10",
    odds: "1,1,1,1",
    rule: "self-avoiding",
    ask: "value",
    step: "0",
    scale: "layer",
    labels: "auto",
    toolbar: "player",
    panel: "none",
    speed: "1",
    theme: "auto",
    zoom: "1",
    variant: "card",
    flow: "pull",
    listing: "python",
    picture: "table",
  },
  snail: {
    problem: "knight",
    steps: "10",
    view: "forward",
    depth: "15",
    rain: "75%",
    ask: "value",
    step: "0",
    scale: "layer",
    labels: "auto",
    toolbar: "player",
    panel: "none",
    speed: "1",
    theme: "auto",
    zoom: "1",
    variant: "card",
    flow: "pull",
    listing: "python",
    picture: "table",
  },
  walk: {
    problem: "knight",
    steps: "10",
    view: "forward",
    size: "8",
    start: "0,0",
    base: "0",
    moves: "cross",
    edge: "fall",
    ask: "value",
    step: "0",
    scale: "layer",
    labels: "auto",
    toolbar: "player",
    panel: "none",
    speed: "1",
    theme: "auto",
    zoom: "1",
    variant: "card",
    flow: "pull",
    listing: "python",
    picture: "table",
  },
  model: {
    problem: "knight",
    view: "forward",
    ask: "value",
    step: "0",
    scale: "layer",
    labels: "auto",
    toolbar: "player",
    panel: "none",
    speed: "1",
    theme: "auto",
    zoom: "1",
    variant: "card",
    flow: "pull",
    listing: "python",
    picture: "table",
  },
};

/** The words of each key that has a fixed set of them, the default first. */
export const CHOICES = {
  problem: ["knight", "robot", "snail", "walk", "model"],
  view: ["forward", "backward", "fill"],
  base: ["0", "1"],
  rule: ["self-avoiding", "avoid-start", "free"],
  edge: ["fall", "stay", "retry", "wrap"],
  ask: ["value", "moves", "paths"],
  scale: ["layer", "fixed", "log", "decision"],
  labels: ["auto", "none", "percent", "decimal", "fraction", "paths", "residue"],
  toolbar: ["player", "full", "none"],
  panel: ["none", "cell", "path", "code", "cost", "sample", "quiz", "check"],
  theme: ["auto", "light", "dark"],
  variant: ["card", "compact", "board"],
  flow: ["pull", "push"],
  listing: ["python", "cpp", "java"],
  picture: ["table", "bars", "diagram", "tree", "curve", "auto"],
} as const;

/** A scene's keys, spelled as in attributes, URLs and flags. */
export interface Scene {
  /**
   * Which question is asked.
   * Problems: all. `knight` if left out.
   */
  problem?: "knight" | "robot" | "snail" | "walk" | "model" | (string & {}) | undefined;
  /**
   * Moves, or the snail's days. A model has its own number, which this overrides. `Infinity` is no end, for all but the robot.
   * Problems: all. `10` if left out.
   */
  steps?: string | number | undefined;
  /**
   * Which table a layer holds.
   * Problems: not robot. `forward` if left out.
   */
  view?: "forward" | "backward" | "fill" | (string & {}) | undefined;
  /**
   * `8`, or rows by columns as in `"4x3"`.
   * Problems: knight, walk. `8` if left out.
   */
  size?: string | number | undefined;
  /**
   * `"row,col"` or `"all"`. The default is the top left, whatever the base.
   * Problems: knight, walk. `0,0` if left out.
   */
  start?: string | readonly number[] | undefined;
  /**
   * Whether keys count from 0 or 1.
   * Problems: knight, walk. `0` if left out.
   */
  base?: string | number | undefined;
  /**
   * The weights of east, west, south and north.
   * Problems: robot. `1,1,1,1` if left out.
   */
  odds?: string | readonly (string | number)[] | undefined;
  /**
   * What makes the robot fail.
   * Problems: robot. `self-avoiding` if left out.
   */
  rule?: "self-avoiding" | "avoid-start" | "free" | (string & {}) | undefined;
  /**
   * The depth of the well, in metres.
   * Problems: snail. `15` if left out.
   */
  depth?: string | number | undefined;
  /**
   * The chance of climbing 2 m in a day: `"75%"`, `0.75` or `"3/4"`.
   * Problems: snail. `75%` if left out.
   */
  rain?: string | number | undefined;
  /**
   * `knight`, `king`, `cross`, or a list of `drow,dcol[:weight]`.
   * Problems: walk. `cross` if left out.
   */
  moves?: string | readonly (string | readonly number[])[] | undefined;
  /**
   * What a move off the board or onto a wall does.
   * Problems: walk. `fall` if left out.
   */
  edge?: "fall" | "stay" | "retry" | "wrap" | (string & {}) | undefined;
  /**
   * Cells and boxes that cannot be landed on, as in `"0,0 2,3..2,7"`.
   * Problems: walk. None if left out.
   */
  walls?: string | readonly (string | readonly number[])[] | undefined;
  /**
   * Cells and boxes on which a move loses.
   * Problems: walk. None if left out.
   */
  pits?: string | readonly (string | readonly number[])[] | undefined;
  /**
   * Cells and boxes that keep what reaches them.
   * Problems: walk. None if left out.
   */
  goals?: string | readonly (string | readonly number[])[] | undefined;
  /**
   * The question: the problem's own answer, the expected number of moves, or the number of paths.
   * Problems: all. `value` if left out.
   */
  ask?: "value" | "moves" | "paths" | (string & {}) | undefined;
  /**
   * A prime below 2^31 or, with `ask: "paths"`, any number from 2 to there. Values are then also given as residues, as judges ask for them.
   * Problems: all. None if left out.
   */
  mod?: string | number | undefined;
  /**
   * The model, in Python: a simulation, or one random move.
   * Problems: model. None if left out.
   */
  model?: string | undefined;
  /**
   * Replaces the model's top-level assignments, as in `"n=10; start=0, 3"` or `{ n: 10, start: [0, 3] }`.
   * Problems: model. None if left out.
   */
  params?: string | Readonly<Record<string, unknown>> | undefined;
  /**
   * What a simulation measures in each trial: a counter of its sampling loop, as in `"wins"`, or an expression, as in `"play(10) > 3"`. Left out, it is the one thing that the script measures.
   * Problems: model. None if left out.
   */
  measure?: string | undefined;
  /**
   * A judge's input, which the model reads with `input()` or `sys.stdin`.
   * Problems: model. None if left out.
   */
  input?: string | undefined;
  /**
   * The library's problem that the model comes from. The playground then shows its question and its judge.
   * Problems: model. None if left out.
   */
  entry?: string | undefined;
  /**
   * The one or two variables that are drawn. Left out, they are the first two.
   * Problems: model. None if left out.
   */
  axes?: string | undefined;
  /**
   * The other variables' values in the backward view, as in `"ones=2"`. Left out, they are the start's.
   * Problems: model. None if left out.
   */
  slice?: string | Readonly<Record<string, unknown>> | undefined;
}
