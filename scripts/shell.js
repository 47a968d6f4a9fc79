import { spawnSync } from "node:child_process";

/** Runs a program, and gives what it printed. If it fails, the error holds all of its output. */
export function run(cwd, command, ...args) {
  // npm and pnpm are batch files on Windows.
  const shell = process.platform === "win32" && command !== process.execPath;
  const result = spawnSync(command, shell ? args.map((arg) => `"${arg}"`) : args, {
    cwd,
    shell,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (result.status === 0) return result.stdout;
  throw new Error(
    `${[command, ...args].join(" ")} failed in ${cwd}:\n${result.error ?? result.stdout + result.stderr}`,
  );
}
