import { defineConfig } from "tsup";

/** The build of a public package: ESM with types, its dependencies left as imports. */
export function library(entry) {
  return defineConfig({ entry, format: "esm", platform: "neutral", target: "es2022", dts: true, clean: true });
}
