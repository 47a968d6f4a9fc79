import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const BIN = fileURLToPath(new URL("../../bin/tilecade.js", import.meta.url));

/** A scratch folder with these files, in which the built command can be run. */
export function scratch(files = {}) {
  const root = mkdtempSync(join(tmpdir(), "tilecade-"));
  const write = (name, content) => {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  return {
    root,
    write,
    run: (...args) => spawnSync(process.execPath, [BIN, ...args], { cwd: root, encoding: "utf8", maxBuffer: 2 ** 28 }),
    remove: () => rmSync(root, { recursive: true, force: true }),
  };
}

/** Starts `tilecade play` on a free port, and waits for its address. */
export function play(...args) {
  const child = spawn(process.execPath, [BIN, "play", ...args, "--port", "0"]);
  let output = "";
  return new Promise((resolve, reject) => {
    child.stderr.on("data", (data) => (output += data));
    child.stdout.on("data", (data) => {
      output += data;
      const address = /http:\S+/.exec(output)?.[0];
      if (address) resolve({ address, output, stop: () => child.kill() });
    });
    child.on("exit", () => reject(new Error(`tilecade play ended: ${output}`)));
  });
}
