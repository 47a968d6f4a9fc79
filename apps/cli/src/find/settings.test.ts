import { expect, it } from "vitest";
import { codesOf, folder, world, WORLD } from "../testing/folder.ts";

const UNTIDY = `${WORLD}\n`;

it("lets the nearest tilecade.json govern, unless --config or --no-config says otherwise", () => {
  const { json } = folder({
    "tilecade.json": '{ "severities": { "text/untidy": "error" } }',
    "a/level1.txt": UNTIDY,
    "b/tilecade.json": '{ "severities": { "text/untidy": "off" } }',
    "b/deep/level1.txt": UNTIDY,
  });
  expect(json(".").summary).toEqual({ files: 2, errors: 1, warnings: 0 });
  expect(json(".", "--config", "b/tilecade.json").summary).toEqual({ files: 2, errors: 0, warnings: 0 });
  expect(json(".", "--no-config").summary).toEqual({ files: 2, errors: 0, warnings: 2 });
});

it("ignores paths as .gitignore would, but not a file that is named", () => {
  const { json } = folder({
    "tilecade.json": JSON.stringify({ ignore: ["drafts/", "/top.txt", "*.wip.txt", "old (2)", "a/named.txt"] }),
    "top.txt": world(1),
    "old (2)/level1.txt": world(2),
    "a/top.txt": world(3),
    "a/x.WIP.txt": world(4),
    "a/named.txt": world(5),
    "a/drafts/level1.txt": world(6),
  });
  expect(Object.keys(codesOf(json(".", "a/named.txt")))).toEqual(["./a/top.txt", "a/named.txt"]);
});

it("takes the budget from the settings, unless --budget is given", () => {
  const { json } = folder({ "tilecade.json": '{ "budget": 1 }', "a.txt": WORLD });
  expect(json(".", "--solve").files[0].proof).toBe("unknown");
  expect(json(".", "--solve", "--budget", "1e7").files[0].proof).toBe("solved");
});

it("stops at settings that are wrong, and names the file and the cause", () => {
  const { run } = folder({ "a/tilecade.json": '{ "budget": 1e308 }', "a/level1.txt": WORLD });
  expect(run("validate", ".")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^error: a.tilecade\.json: "budget" must be a whole number from 1 to \d+\.\n$/),
  });
});
