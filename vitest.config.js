import { defineConfig } from "vitest/config";

export default defineConfig({
  ssr: { resolve: { conditions: ["@tilecade/source", "node", "import"] } },
  test: {
    include: ["{packages,apps}/*/src/**/*.test.ts", "examples/*.test.ts"],
    setupFiles: ["vitest.setup.js"],
    expect: { requireAssertions: true },
    // Only a guard against hangs: no test measures time.
    testTimeout: 120_000,
  },
});
