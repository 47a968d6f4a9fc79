import { cp } from "node:fs/promises";
import { defineConfig } from "tsup";

// All in one bundle, with a chunk for each lazy import: loading hundreds of small modules would double the start-up time.
export default defineConfig({
  entry: ["src/main.ts", "src/worker.ts"],
  format: "esm",
  target: "node20",
  clean: true,
  // commander is CommonJS, and requires Node's own modules.
  banner: { js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);' },
  esbuildOptions(options) {
    options.conditions = ["@tilecade/source"];
  },
  onSuccess: () => cp("../web/dist", "dist/site", { recursive: true }),
});
