import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folder, OPEN_WORLD, WORLD } from "../testing/folder.ts";

it("prints one JSON object, with each path as it was given", () => {
  const { json } = folder({ "a.txt": WORLD.toLowerCase(), "b.txt": OPEN_WORLD });
  expect(json("./a.txt", "b.txt")).toEqual({
    version: 1,
    files: [
      {
        path: "./a.txt",
        game: "wallj",
        name: "shot",
        valid: true,
        levelHash: expect.stringMatching(/^[0-9a-f]{32}$/),
        proof: "none",
        diagnostics: [{ code: "text/untidy", severity: "warning", message: expect.any(String), line: 2, column: 1 }],
      },
      expect.objectContaining({ path: "b.txt", valid: false, levelHash: null }),
    ],
    summary: { files: 2, errors: 1, warnings: 1 },
  });
});

it("shows the place, the rows and what to do", () => {
  expect(folder({ "level1.txt": OPEN_WORLD }).run("validate", "level1.txt").stdout).toMatchInlineSnapshot(`
    "level1.txt:2:3 error wallj/unbounded
      The border is open here. Close it with a wall (W) or a trash can (T).
       1 | ; name: Shot
       2 | WW WWWW
         |   ^
       3 | W     W

    1 level (1 invalid): 1 error, 0 warnings.
    "
  `);
});

it.each([
  [0, "good.txt"],
  [0, "untidy.txt"],
  [1, "untidy.txt --strict"],
  [1, "good.txt bad.txt"],
  [1, "good.txt --require-proof"],
  [0, "good.txt --require-proof --solve --strict"],
  [1, "good.txt --require-proof --solve --budget 1"],
  [1, "docs/README.txt"],
  [0, "--help"],
  [2, ""],
  [2, "good.txt --colour"],
  [2, "good.txt --format xml"],
  [2, "good.txt --budget many"],
  [2, "good.txt missing.txt"],
  [2, "docs"],
])("exits with %d for: validate %s", (status, args) => {
  const { run } = folder({
    "good.txt": WORLD,
    "untidy.txt": `${WORLD}\n`,
    "bad.txt": OPEN_WORLD,
    "docs/README.txt": "Hello",
  });
  const result = run("validate", ...args.split(" ").filter(Boolean));
  expect(result.status).toBe(status);
  expect(result.stderr).toMatch(status === 2 ? /^error: / : /^$/);
});

it("finds the levels of a folder in natural order, broken ones too, and nothing else", () => {
  const { json, run, root } = folder({
    "set/level10.txt": WORLD,
    "set/level2.txt": "",
    "set/more/maze.TXT": OPEN_WORLD,
    "set/README.txt": "These are my levels.",
    "set/level2.txt~": WORLD,
    "set/.hidden/level1.txt": WORLD,
    "set/node_modules/level1.txt": WORLD,
  });
  symlinkSync(join(root, "set"), join(root, "set/more/loop"));
  expect(json("set", "set/level2.txt").files.map(({ path }) => path)).toEqual([
    "set/level2.txt",
    "set/level10.txt",
    "set/more/maze.TXT",
  ]);
  expect(run("validate", "set").stdout).toContain("Skipped 2 other files");
});

it("reports a file that cannot be read, and goes on", () => {
  const { json, root } = folder({ "level2.txt": WORLD });
  symlinkSync("gone.txt", join(root, "level1.txt"));
  expect(json(".").files).toMatchObject([{ diagnostics: [{ code: "input/unreadable" }] }, { valid: true }]);
});

it("writes nothing, even when it solves", () => {
  const { json, root } = folder({ "level1.txt": WORLD });
  expect(json(".", "--solve").files[0].proof).toBe("solved");
  expect(readdirSync(root)).toEqual(["level1.txt"]);
});

it("lets no escape code from a file reach the terminal", () => {
  const { run } = folder({ "level1.txt": `\u001b[2Jtitle\n${WORLD.replace(" G", "\u001bG")}` });
  const { stdout } = run("validate", ".");
  expect(stdout).toContain("wallj/unknown-tile");
  expect(stdout).not.toContain("\u001b");
});
