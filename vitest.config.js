import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      { test: { name: "unit", dir: "www/test-unit" } },
      // Each of these tests has a window of its own, so the files can share one copy of jsdom.
      { test: { name: "dom", dir: "www/test-dom", isolate: false, testTimeout: 180_000 } },
    ],
  },
});
