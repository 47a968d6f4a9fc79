import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { findBrowser } from "./find-browser.js";

const playwright = createRequire(import.meta.url).resolve("@playwright/test/cli");
try {
  const env = { ...process.env, CHROME_PATH: findBrowser(playwright) };
  const args = [playwright, "test", ...process.argv.slice(2)];
  process.exitCode = spawnSync(process.execPath, args, { env, stdio: "inherit" }).status ?? 1;
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
