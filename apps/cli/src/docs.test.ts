import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";

const ROOT = new URL("../../../", import.meta.url);
const pages = [
  "README.md",
  ...readdirSync(new URL("packages", ROOT))
    .map((name) => `packages/${name}/README.md`)
    .filter((page) => existsSync(new URL(page, ROOT))),
  ...readdirSync(new URL("docs", ROOT))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const examples = pages.flatMap((page) =>
  [...readFileSync(new URL(page, ROOT), "utf8").matchAll(/^```js\n(.*?)^```/gms)].map(([, code], index) => [
    page,
    index + 1,
    code,
  ]),
);

it.each(examples)("%s: example %d prints what its comments say, from the built packages", (_page, _number, code) => {
  // The checker can import every public package, itself too.
  const cwd = new URL("packages/checker/", ROOT);
  const { stdout, stderr } = spawnSync(process.execPath, ["--input-type=module"], {
    cwd,
    // The install test covers the root package's names for the same packages.
    input: code.replaceAll('"tilecade/', '"@tilecade/'),
    encoding: "utf8",
  });
  expect(stderr).toBe("");
  expect(stdout).toBe([...code.matchAll(/^console\.log.*; \/\/ (.*\n)/gm)].map(([, printed]) => printed).join(""));
});
