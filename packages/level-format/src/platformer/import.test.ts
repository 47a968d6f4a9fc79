import { describe, expect, it } from "vitest";
import { readPlatformer } from "../index.ts";

const read = (...rows) => readPlatformer(rows.join("\n"));
const problemsOf = ({ diagnostics }) => diagnostics.map((d) => `${d.code} ${d.line}:${d.column}`);

it.each([
  ["-|12", "."],
  ["X#DSt<>[]T*Bb", "#"],
  ["%", "="],
  ["o", "O"],
  ["Q!C", "?"],
  ["?@UL", "!"],
  ["gEkGK", "D"],
  ["rR", "L"],
  ["yY", "X"],
])("imports each of %s as %s", (theirs, ours) => {
  const { level } = read(`M-${theirs}-F`, "X".repeat(theirs.length + 4));
  expect(level.rows[0]).toBe(`S.${ours.repeat(theirs.length)}.F`);
});

it("makes the goal the whole column of F, or else the last", () => {
  expect(read("--F--", "-----", "XXXXX").level).toMatchObject({ goal: "column", flags: [{ x: 2, y: 0 }] });
  expect(read("-----", "-----", "XXXXX").level).toMatchObject({ goal: "column", flags: [{ x: 4, y: 1 }] });
});

it("warns once of each kind of tile that plays differently, with its count", () => {
  const { diagnostics } = read("-SS-S-L-12-", "-G-Y-TT-*B-", "XXXXXXXXXXX");
  expect(diagnostics.map(({ code, severity, message }) => `${severity} ${code} ${message.split(" (")[0]}`)).toEqual(
    ["3 bricks", "1 extra-life block", "2 invisible blocks", "2 winged creatures", "2 plant pipe tiles"]
      .concat("2 cannon tiles")
      .map((kind) => `warning import/approximated ${kind}`),
  );
});

it("has nothing to say of tiles that play alike", () => {
  expect(read("--o-Q?--", "-g-%r-tt", "XXXXXXXX").diagnostics).toEqual([]);
});

it("takes the last of several starts, and says so", () => {
  const reading = read("M--M--F", "XXXXXXX");
  expect([reading.level.start, problemsOf(reading)]).toEqual([{ x: 3, y: 0 }, ["import/repeated-mark 1:1"]]);
});

it.each([
  ["an unknown character", ["-----", "--Z--", "XXXXX"], "platformer/unknown-tile 2:3"],
  ["a tile in the wrong case", ["-----", "--x--", "XXXXX"], "platformer/unknown-tile 2:3"],
  ["a short row", ["-----", "----", "XXXXX"], "platformer/not-rectangular 2:4"],
  ["a level without a floor", ["-----", "-----"], "platformer/no-start 1:1"],
])("refuses %s with one error", (_, rows, problem) => {
  expect([read(...rows).level, problemsOf(read(...rows))]).toEqual([undefined, [problem]]);
});

it("asks for a start in the file's own alphabet", () => {
  expect(read("-----", "-----").diagnostics[0].message).toContain("Put an M");
});

describe("without M, the start is", () => {
  const sky = (rows, width) => Array(rows).fill("-".repeat(width));

  it.each([
    ["on the lowest floor", ["------", "X-----", "------", "XXXXXX"], { x: 0, y: 2 }],
    ["in the first column with a floor", ["------", "------", "--XXXX"], { x: 2, y: 1 }],
    ["on a one-way platform too", ["------", "-%%---", "-||-XX"], { x: 1, y: 0 }],
    ["not on a wall", ["------", ...Array(6).fill("X-----"), "XXXXXX"], { x: 1, y: 6 }],
    ["not in a closed pocket", [...sky(4, 8), "XXX-----", "--X-----", "XXXXXXXX"], { x: 0, y: 3 }],
    ["not on the roof of a level with an inside", ["------", "XXXXXX", ...sky(6, 6), "--XXXX"], { x: 2, y: 7 }],
  ])("%s", (_, rows, start) => {
    expect(read(...rows).level.start).toEqual(start);
  });
});
