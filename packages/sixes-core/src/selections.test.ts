import { describe, expect, it } from "vitest";
import { pointsOf, sixes } from "./index.ts";
import { levelOf, perform, runOn } from "./testing/levels.ts";
import { keyOf, Model } from "./testing/model.ts";

const ones = (size) => levelOf(Array(size).fill("N".repeat(size)), { values: [1] });

describe("a selection", () => {
  it.each([
    ["a pair", ["1 5", "6 6"], "0,0 1,0", 20],
    ["a column", ["2 6", "4 6"], "0,0 0,1", 20],
    ["a T shape, in any order", ["1 2 1", "6 2 6"], "0,0 2,0 1,1 1,0", 40],
    ["six ones", ["1 1 1", "1 1 1"], "0,0 1,0 2,0 0,1 1,1 2,1", 60],
    ["tiles with multipliers", ["1x2 2x3 3x2", "6 6 6"], "0,0 1,0 2,0", 360],
    ["six triple ones", ["1x3 1x3 1x3", "1x3 1x3 1x3"], "0,0 1,0 2,0 0,1 1,1 2,1", 43_740],
  ])("of %s scores 10 × its tiles × their multipliers, and uses a move", (_, picture, cells, points) => {
    const run = runOn(picture, { moves: 5 });
    const action = sixes.parseAction(`select ${cells}`).value;
    expect(pointsOf(action.cells.map(({ x, y }) => run.view().board[y][x]))).toBe(points);
    expect(perform(run, `select ${cells}`)[0]).toEqual({ type: "selected", cells: action.cells, points });
    expect(run.view()).toMatchObject({ score: points, movesLeft: 4 });
  });

  const BOARD = [
    "1 2 6 1", //
    "5 3 S 2",
    "3 . T 3",
  ];

  it.each([
    ["adds up to less", "0,0 1,0", "wrong-sum"],
    ["adds up to more", "0,1 1,1", "wrong-sum"],
    ["is a lone 6", "2,0", "too-few-tiles"],
    ["touches only at a corner", "1,1 0,2", "not-joined"],
    ["is two separate pairs", "0,0 1,0 3,0 3,1", "not-joined"],
    ["goes round the edge", "0,2 1,0 0,0", "not-joined"],
    ["has a tile twice", "1,1 1,1", "repeated-tile"],
    ["has a six tile", "2,0 2,1", "not-a-number"],
    ["has a hole", "1,1 1,2 0,2", "not-a-number"],
    ["has a target", "3,2 2,2", "not-a-number"],
    ["leaves the board", "3,2 4,2", "not-a-number"],
  ])("that %s is refused, and costs nothing", (_, cells, code) => {
    const run = runOn(BOARD);
    const before = [run.digest(), run.view()];
    expect(run.act(sixes.parseAction(`select ${cells}`).value).error.code).toBe(`sixes/${code}`);
    expect([run.digest(), run.view()]).toEqual(before);
  });

  it.each([-1, 0.5, NaN, Infinity, 2 ** 32])("is refused with a cell in row %d", (y) => {
    const cells = [0, y].map((y) => ({ x: 1, y }));
    expect(runOn(["3 3", "3 3"]).act({ type: "select", cells }).error.code).toBe("sixes/not-a-number");
  });
});

describe("the list of selections", () => {
  it("has each once, with its points", () => {
    const selections = runOn(["1 5x2 S", "2 3 3x3"]).selections();
    expect(Object.fromEntries(selections.map(({ cells, points }) => [keyOf(cells), points]))).toEqual({
      "0,0 1,0": 40,
      "0,0 0,1 1,1": 30,
      "1,1 2,1": 60,
    });
    expect(selections).toHaveLength(3);
  });

  it("has 9,548 on a 9 × 9 board of ones", () => {
    expect(sixes.start(ones(9)).selections()).toHaveLength(9548);
    expect(new Model(ones(9)).selections()).toHaveLength(9548);
  });

  it("is complete on the largest board", () => {
    const keys = (run) => run.selections().map(({ cells }) => keyOf(cells));
    const level = levelOf(ones(16).rows);
    expect(keys(sixes.start(level)).sort()).toEqual(keys(new Model(level)).sort());
  });
});
