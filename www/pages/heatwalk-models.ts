import "../pictures/install.js";

export * from "./heatwalk.js";
