export * from "./heatwalk.js";
