import { describe, expect, it } from "vitest";
import { sixes } from "./index.ts";
import { perform, pictureOf, runOn, wait } from "./testing/levels.ts";

const THREES = ["3 3", "3 3"];
const [TOP, BOTTOM] = ["select 0,0 1,0", "select 0,1 1,1"];
const endOf = (run) => run.view().lossReason ?? run.status;

describe("Puzzle", () => {
  it("is completed when the moves are used up, and not by three stars or by time", () => {
    const run = runOn(THREES, { moves: 2, seconds: 1, thresholds: [1, 2, 3] });
    perform(run, TOP);
    wait(run, 5);
    expect(run.status).toBe("playing");
    expect(perform(run, TOP).at(-1)).toEqual({ type: "won" });
  });
});

describe("Lightning", () => {
  it("is completed when the time is up, and selections cost neither time nor moves", () => {
    const run = runOn(THREES, { type: "lightning", seconds: 2, moves: 1 });
    perform(run, TOP, TOP, TOP);
    expect(run.view()).toMatchObject({ score: 60, movesLeft: 0, ticksLeft: 2 * sixes.tickRate });
    for (let tick = 1; tick < 2 * sixes.tickRate; tick++) expect(run.tick()).toEqual([]);
    expect(run.tick()).toEqual([{ type: "won" }]);
  });

  it("is lost without a star", () => {
    expect(wait(runOn(THREES, { type: "lightning", seconds: 1 }), 1)).toEqual([{ type: "lost", reason: "no-star" }]);
  });
});

describe("Release", () => {
  const BOARD = [
    "S S 3", //
    "3 3 3",
    "T T 3",
  ];

  it.each([
    ["is completed when every target is filled", {}, ["select 0,1 1,1"], "won"],
    ["goes on while a target is empty", {}, ["select 1,1 2,1"], "playing"],
    ["counts the last move", { moves: 1 }, ["select 0,1 1,1"], "won"],
    ["is lost when the moves run out", { moves: 1, specials: { remove: 1 } }, ["select 1,1 2,1"], "no-moves"],
    ["can be completed by a special move", { specials: { remove: 1 } }, ["select 1,1 2,1", "remove 0,1"], "won"],
    ["is no win without a star", { thresholds: [21, 22, 23] }, ["select 0,1 1,1"], "no-star"],
  ])("%s", (_, options, tokens, end) => {
    const run = runOn(BOARD, { type: "release", ...options });
    perform(run, ...tokens);
    expect(endOf(run)).toBe(end);
  });
});

describe("Elimination", () => {
  const UNDER_SIX = ["S 3", "3 3"];

  it.each([
    ["is completed when every square is marked, also by the last move", THREES, 2, [TOP, BOTTOM], "won"],
    ["is lost when the moves run out", THREES, 2, [TOP, TOP], "no-moves"],
    ["needs no mark under a six tile that stays", ["3 3", "S ."], 9, [TOP], "won"],
    ["needs a mark where a six tile has fallen away", UNDER_SIX, 9, ["select 1,0 1,1", BOTTOM], "playing"],
    ["is completed once that square has one", UNDER_SIX, 9, [BOTTOM, TOP], "won"],
    ["needs no mark where a six tile has landed", UNDER_SIX, 9, ["select 1,0 1,1", "remove 0,1", TOP], "won"],
    ["gets no mark from Remove Tile", THREES, 9, [TOP, "select 0,0 0,1", "remove 1,1"], "playing"],
  ])("%s", (_, picture, moves, tokens, end) => {
    const run = runOn(picture, { type: "elimination", moves, specials: { remove: 1 } });
    perform(run, ...tokens);
    expect(endOf(run)).toBe(end);
  });

  it("marks squares, not the tiles that fall through them", () => {
    const run = runOn(THREES, { type: "elimination" });
    perform(run, TOP, "select 0,0 0,1");
    expect(run.view().marked.map((row) => row.map(Number).join(" "))).toEqual(["1 1", "1 0"]);
    expect(run.view().goalLeft).toBe(1);
  });
});

describe("stars", () => {
  it.each([
    [[21, 30, 40], 0, "no-star"],
    [[20, 21, 40], 1, "won"],
    [[10, 20, 21], 2, "won"],
    [[0, 10, 20], 3, "won"],
  ])("at %j give 20 points %d, and the end %s", (thresholds, stars, end) => {
    const run = runOn(THREES, { moves: 1, thresholds });
    perform(run, TOP);
    expect([run.view().stars, endOf(run)]).toEqual([stars, end]);
  });

  it("are announced as they are reached", () => {
    const run = runOn(THREES, { thresholds: [30, 40, 80] });
    const announced = () => perform(run, TOP).find(({ type }) => type === "starred")?.stars;
    expect(Array.from({ length: 5 }, announced)).toEqual([undefined, 2, undefined, 3, undefined]);
  });
});

describe("special moves", () => {
  const BOARD = [
    "1 2x2 S", //
    "4 . 5x3",
    "3 3 T",
  ];
  const specials = { reset: 1, swap: 1, remove: 1, xstacy: 1 };
  const after = (token, options) => {
    const run = runOn(BOARD, { specials, ...options });
    perform(run, token);
    return run;
  };

  it.each(["reset", "swap 0,0 2,1", "remove 0,1", "xstacy"])(
    "%s uses its count, but no move, and scores nothing",
    (token) => {
      const run = after(token, { moves: 5 });
      const { type } = sixes.parseAction(token).value;
      const movesLeft = type === "xstacy" ? 15 : 5;
      expect(run.view()).toMatchObject({ score: 0, movesLeft, specials: { ...specials, [type]: 0 } });
      expect(run.view().marked.flat()).not.toContain(true);
      expect(run.act(sixes.parseAction(token).value).error.code).toBe("sixes/used-up");
    },
  );

  it("Reset Board shuffles the number tiles, and nothing else", () => {
    const picture = ["1 1x2 S", "1x3 . 2", "2x2 3 T"];
    const shuffles = Array.from({ length: 10 }, (_, seed) => {
      const run = runOn(
        picture.map((row) => `${row} . 3`),
        { specials, seed },
      );
      perform(run, "reset");
      return pictureOf(run).join(" ");
    });
    for (const shuffle of shuffles) {
      expect(shuffle.replace(/\d(x\d)?/g, "N")).toBe("N N S . N N . N . N N N T . N");
      expect(
        shuffle
          .match(/\d(x\d)?/g)
          .sort()
          .join(" "),
      ).toBe("1 1x2 1x3 2 2x2 3 3 3 3");
    }
    expect(new Set(shuffles).size).toBe(10);
  });

  it("Swap Tile exchanges any two number tiles", () => {
    expect(pictureOf(after("swap 0,0 2,1"))).toEqual(["5x3 2x2 S", "4 . 1", "3 3 T"]);
  });

  it("Remove Tile takes one number tile, and its column falls", () => {
    expect(pictureOf(after("remove 0,1"))).toEqual(["3 2x2 S", "1 . 5x3", "3 3 T"]);
  });

  it("XStacy gives 20 seconds in Lightning", () => {
    const run = runOn(BOARD, { type: "lightning", seconds: 5, specials });
    expect(perform(run, "xstacy")).toEqual([{ type: "extended", moves: 0, seconds: 20 }]);
    expect(run.view()).toMatchObject({ movesLeft: 0, ticksLeft: 25 * sixes.tickRate });
  });

  it.each([
    ["swap 0,0 2,0", "not-a-number"],
    ["swap 1,1 0,0", "not-a-number"],
    ["swap 0,0 0,0", "repeated-tile"],
    ["remove 2,0", "not-a-number"],
    ["remove 2,2", "not-a-number"],
    ["remove 9,9", "not-a-number"],
  ])("%s is refused, and costs nothing", (token, code) => {
    const run = runOn(BOARD, { specials });
    const before = run.digest();
    expect(run.act(sixes.parseAction(token).value).error.code).toBe(`sixes/${code}`);
    expect(run.digest()).toBe(before);
  });
});
