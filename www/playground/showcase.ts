import type { Keys } from "../engine/keys.js";
import type { Problem } from "../generated/core.js";

/** What each tab first shows. */
export const SHOWCASE: Record<Problem, Keys> = {
  knight: { problem: "knight", size: "8", start: "0,0", steps: "10", step: "4", cell: "2,2" },
  robot: { problem: "robot", steps: "14", odds: "25,25,25,25", step: "6" },
  snail: { problem: "snail", depth: "15", steps: "10", rain: "75%", step: "9" },
  walk: {
    problem: "walk",
    size: "7x9",
    start: "3,1",
    steps: "30",
    moves: "0,1:3 0,-1 1,0:2 -1,0:2",
    edge: "stay",
    walls: "2,4..4,4",
    pits: "1,6 5,2",
    goals: "3,7",
    step: "12",
  },
};
