import { expect, it } from "vitest";
import { campaign, folder, WORLD } from "../testing/folder.ts";

const FILES = { "a.txt": campaign("wallj/level01.txt"), "a.proof.json": campaign("wallj/level01.proof.json") };

it("draws the solution only with --proof", () => {
  const { run, read } = folder(FILES);
  expect(run("render", "a.txt").stdout).toMatch(/^<svg(?!.*polyline).*<\/svg>\n$/s);
  expect(run("render", "a.txt", "--proof", "--out", "a.svg")).toMatchObject({ status: 0, stdout: "" });
  expect(read("a.svg")).toContain("<polyline");
});

it("draws nothing for a proof that is missing or stale, and never writes over one", () => {
  const { run, write } = folder({ ...FILES, "b.txt": WORLD });
  expect(run("render", "b.txt", "--proof")).toMatchObject({ status: 2, stdout: "" });
  expect(run("render", "a.txt", "--proof", "--out", "a.proof.json").status).toBe(2);
  write("a.txt", WORLD);
  expect(run("render", "a.txt", "--proof")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("proof/stale"),
  });
});

it("writes no SVG under the name of another kind of picture", () => {
  const { run, read } = folder(FILES);
  expect(run("render", "a.txt", "--out", "a.PNG")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(".svg"),
  });
  expect(() => read("a.PNG")).toThrow("ENOENT");
});
