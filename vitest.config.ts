import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{apps,packages}/*/src/**/*.test.{ts,tsx}", "scripts/**/*.test.ts", "docs/**/*.test.ts"],
    testTimeout: 60_000,
    pool: "threads",
    isolate: false,
    maxWorkers: "100%",
  },
});
