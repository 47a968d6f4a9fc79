import { expect, it } from "vitest";
import { readWallj } from "../wallj/read.ts";

it.each(["\n", "\r\n", "\r"])("reads 50,000 lines that end in %j, and no more", (end) => {
  const read = (lines) => readWallj(`${";\n".repeat(lines - 3)}WWWWWW\nW   GT\nWWWWWW\n`.replaceAll("\n", end));
  expect(read(50_000).diagnostics).toEqual([]);
  expect(read(50_001).diagnostics).toMatchObject([{ code: "input/too-large" }]);
});
