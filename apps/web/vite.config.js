import { defaultClientConditions, defineConfig } from "vite";

export default defineConfig({
  // Relative addresses, so that the build works under any path.
  base: "./",
  resolve: { conditions: ["@tilecade/source", ...defaultClientConditions] },
  build: { assetsInlineLimit: 0, chunkSizeWarningLimit: 700, reportCompressedSize: false },
});
