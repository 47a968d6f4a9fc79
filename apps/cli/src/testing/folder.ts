import { spawn, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { BIN, scratch } from "./command.ts";

export const WORLD = "; name: Shot\nWWWWWWW\nW     W\nW  G  T\nWWWWWWW\n";
export const OPEN_WORLD = WORLD.replace("WWWWWWW", "WW WWWW");

/** A scratch folder that lasts as long as the test. */
export function folder(files) {
  const made = scratch(files);
  onTestFinished(made.remove);
  /** `preload` is CommonJS that runs first in every thread. */
  const command = (args, preload) => {
    if (preload) made.write(".preload.cjs", preload);
    return [...(preload ? ["--require", join(made.root, ".preload.cjs")] : []), BIN, ...args];
  };
  const settings = (env) => ({ cwd: made.root, env: { ...process.env, NO_COLOR: "", TERM: "xterm", ...env } });
  return {
    ...made,
    json: (...args) => JSON.parse(made.run("validate", "--format", "json", ...args).stdout),
    read: (name, encoding = "utf8") => readFileSync(join(made.root, name), encoding),
    runWith: ({ preload, env, ...options }, ...args) =>
      spawnSync(process.execPath, command(args, preload), { ...settings(env), encoding: "utf8", ...options }),
    start({ preload, env }, ...args) {
      const child = spawn(process.execPath, command(args, preload), settings(env));
      onTestFinished(() => void child.kill("SIGKILL"));
      return child;
    },
  };
}

/** The codes of each file of a JSON report, by its path. */
export function codesOf({ files }) {
  return Object.fromEntries(
    files.map(({ path, diagnostics }) => [path, [...new Set(diagnostics.map(({ code }) => code))]]),
  );
}

/** A file of the campaigns. */
export function campaign(path) {
  return readFileSync(new URL(`../../../../levels/${path}`, import.meta.url), "utf8");
}

/** Worlds that all differ. */
export function world(number) {
  const floor = number.toString(2).padStart(12, "0").replaceAll("0", " ").replaceAll("1", "W");
  return `${"W".repeat(14)}\nW${floor}W\nW${" ".repeat(12)}W\nW${" ".repeat(10)}G T\n${"W".repeat(14)}\n`;
}
