import { CODES } from "@tilecade/checker";
import { expect, it } from "vitest";
import { folder } from "../testing/folder.ts";

it("explains a code from the table, also by its last part, and lists them all", () => {
  const { run } = folder();
  const { meaning, advice } = CODES["wallj/unbounded"];
  expect(run("explain", "Unbounded").stdout).toBe(`wallj/unbounded (error)\n\n  ${meaning}\n  ${advice}\n`);
  expect(run("explain").stdout.match(/^\S+/gm)).toEqual(Object.keys(CODES));
});

it("suggests the nearest code for one that does not exist", () => {
  expect(folder().run("explain", "wallj/unbound")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Did you mean wallj/unbounded?"),
  });
});
