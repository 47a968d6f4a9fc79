import { expect, it } from "vitest";
import { platformer } from "./index.ts";
import { hold, levelOf, runOn } from "./testing/levels.ts";

const ROWS = ["S.O...D..F", "##########"];

it("takes no time to act, and shows what is held", () => {
  const run = runOn(ROWS);
  expect(run.act({ type: "hold", buttons: ["run", "right", "right"] })).toEqual({ ok: true, value: [] });
  expect([run.ticks, run.view().held, run.view().hero.x]).toEqual([0, ["right", "run"], 0.5]);
});

it("refuses an unknown button, and changes nothing", () => {
  const run = runOn(ROWS);
  const before = run.digest();
  expect(run.act({ type: "hold", buttons: ["jump", "fly"] }).error.code).toBe("platformer/unknown-action");
  expect(run.digest()).toBe(before);
});

it("refuses actions after the end, and stops the clock", () => {
  const run = runOn(ROWS);
  hold(run, "right", 200);
  const { ticks } = run;
  expect(run.act({ type: "hold", buttons: [] }).error.code).toBe("platformer/ended");
  expect([run.tick(), run.ticks, run.status]).toEqual([[], ticks, "won"]);
});

it("starts each run of a level afresh", () => {
  const level = levelOf(ROWS);
  const first = platformer.start(level);
  const before = first.view();
  hold(first, "right", 200);
  expect(platformer.start(level).view()).toEqual(before);
});

it.each(["hold", "hold left", "hold left right jump run"])('reads and writes the token "%s"', (token) => {
  expect(platformer.formatAction(platformer.parseAction(token).value)).toBe(token);
});

it.each(["", "jump", "hold up", "hold  left", "Hold left"])('refuses the token "%s"', (token) => {
  expect(platformer.parseAction(token).error.code).toBe("platformer/unknown-action");
});

it("throws when it is given no checked level", () => {
  expect(() => platformer.start({ rows: ROWS })).toThrow(TypeError);
});
