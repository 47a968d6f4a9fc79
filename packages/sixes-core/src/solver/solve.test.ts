import { finish, verify } from "@tilecade/replay";
import { describe, expect, it } from "vitest";
import { sixes } from "../index.ts";
import { levelOf, TYPES } from "../testing/levels.ts";
import { solve } from "./index.ts";

const ROWS = ["NNSNN", "NNNNN", "NNNNN", "NNNNN", "UNTNU"];
const usual = (type, options) =>
  levelOf(ROWS, { type, moves: 15, seconds: 15, multipliers: [1, 1, 2], thresholds: [300, 500, 800], ...options });

function winOf(level, options) {
  const { replay } = finish(solve(level, { budget: 200_000, ...options }));
  return { replay, view: verify(sixes, level, replay).value.view() };
}

describe.each(TYPES)("in %s, the solver", (type) => {
  it("finds a win that verifies", () => {
    expect(winOf(usual(type)).view.status).toBe("won");
  });

  it("finds one with three stars if asked", () => {
    expect(winOf(usual(type), { stars: 3 }).view).toMatchObject({ status: "won", stars: 3 });
  });

  it.each([0, 1, 10])("says unknown when a budget of %d is spent", (budget) => {
    expect(finish(solve(usual(type), { budget }))).toEqual({
      verdict: "unknown",
      reason: expect.stringMatching(/scored \d+ of 300 points/),
    });
  });
});

it("makes one action a second in Lightning, and buys time with XStacy", () => {
  const options = { type: "lightning", values: [3], seconds: 3, thresholds: [200, 300, 400], specials: { xstacy: 1 } };
  const { inputs } = winOf(levelOf(["NN", "NN"], options)).replay;
  expect(inputs).toHaveLength(11);
  expect(inputs.map(([tick]) => tick)).toEqual(inputs.map((_, second) => second * sixes.tickRate));
});

it("says unknown, not impossible, of a Lightning level that only a faster player can win", () => {
  const level = levelOf(["NN", "NN"], { type: "lightning", values: [3], seconds: 3, thresholds: [80, 90, 100] });
  expect(finish(solve(level, { budget: 1000 })).verdict).toBe("unknown");
});

it("ends a stuck Puzzle that needs no points", () => {
  const level = levelOf(["NN", "NN"], { values: [4], thresholds: [0, 1, 2] });
  expect(winOf(level).replay.inputs).toEqual([[0, "end"]]);
});

it("starts from the seed that it is given, and finds the same win each time", () => {
  const { replay } = winOf(usual("puzzle"), { seed: 42 });
  expect(replay.seed).toBe(42);
  expect(winOf(usual("puzzle"), { seed: 42 }).replay).toEqual(replay);
});

it("reports rising progress within its budget", () => {
  const steps = [...solve(usual("lightning", { thresholds: [1e6, 2e6, 3e6] }), { budget: 20_000 })];
  expect(steps.length).toBeGreaterThan(2);
  expect(steps).toEqual(steps.toSorted((a, b) => a.done - b.done));
  expect(steps.at(-1).done).toBeLessThan(steps.at(-1).total);
});

it.each([0, 4])("throws when asked for %d stars", (stars) => {
  expect(() => finish(solve(usual("puzzle"), { stars }))).toThrow(RangeError);
});
