import { defineConfig } from "@playwright/test";
import { headlessShell, launchOptions } from "./scripts/browser.js";

const launch = await launchOptions(await headlessShell());
// Repainting part of a tile can round an edge differently, and tests compare screenshots exactly.
launch.args.push("--disable-partial-raster");

export default defineConfig({
  testDir: "www/test",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "line",
  use: { viewport: { width: 1280, height: 860 }, locale: "en-US", launchOptions: launch },
});
