import { describe, expect, it } from "vitest";
import { planActions, wallj } from "./index.ts";
import { drawn } from "./testing/worlds.ts";

// prettier-ignore
const { level } = drawn("classic",
  "WWWWWWW",
  "WR W  W",
  "W  T  W",
  "W G   W",
  "WWWWWWW",
);

const act = (run, token) => run.act(wallj.parseAction(token).value);

function after(...tokens) {
  const run = wallj.start(level);
  for (const token of tokens) expect(act(run, token).ok, token).toBe(true);
  return run;
}

const timers = (run) => run.view().bombs.map(({ seconds }) => seconds);
const THREE = ["bomb", "step right", "bomb", "step down", "bomb"];

describe("the robot", () => {
  it("walks by a shortest path in four directions, round walls and cans and over garbage", () => {
    const run = after("step right");
    const [{ path }] = act(run, "walk 4,1").value;
    expect(path.map(({ x, y }) => `${x},${y}`)).toEqual(["2,2", "2,3", "3,3", "4,3", "4,2", "4,1"]);
    expect(run.view().robot).toEqual({ x: 4, y: 1 });
    expect(run.view().garbage).toMatchObject([{ x: 2.5, y: 3.5 }]);
  });

  it("walks round bombs", () => {
    const run = after("walk 1,2", "bomb", "walk 1,1");
    expect(act(run, "walk 1,3").value[0].path).toHaveLength(4);
  });

  it("may leave the bomb that it stands on to either side", () => {
    for (const token of ["walk 1,1", "walk 5,1"]) expect(act(after("walk 3,3", "bomb"), token).ok).toBe(true);
  });
});

describe("a bomb", () => {
  it("starts at 1 s, gains a second with each Return, and goes from 9 to 1", () => {
    const run = after();
    const seen = Array.from({ length: 10 }, () => act(run, "bomb").value[0].bomb.seconds);
    expect(seen).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 1]);
    expect(run.view().bombsLeft).toBe(2);
  });

  it("gains seconds as the third too", () => {
    expect(timers(after(...THREE, "bomb"))).toEqual([1, 1, 2]);
  });

  it("can have its timer changed from afar", () => {
    expect(timers(after("bomb", "walk 5,1", "timer 1,1 7"))).toEqual([7]);
  });

  it("can be taken back, the last or a named one, which frees its tile", () => {
    expect(after(...THREE, "take").view().bombs).toMatchObject([{ x: 1 }, { x: 2, y: 1 }]);
    expect(after(...THREE, "take 1,1", "walk 1,1").view().bombsLeft).toBe(1);
  });

  it("does not burn before it is lit", () => {
    const run = after(...THREE);
    for (let tick = 0; tick < 100; tick++) run.tick();
    expect(run.view()).toMatchObject({ phase: "setup", bombs: Array(3).fill({ ticksLeft: 60 }) });
  });
});

it("sends the robot out of the world when three bombs are lit", () => {
  expect(after(...THREE, "light").view()).toMatchObject({ phase: "chaos", robot: null });
});

it.each([
  ["wallj/blocked", [], "walk 3,1"],
  ["wallj/blocked", [], "walk 3,2"],
  ["wallj/blocked", [], "walk 99,99"],
  ["wallj/blocked", [], "step up"],
  ["wallj/blocked", ["bomb", "step right"], "step left"],
  ["wallj/no-way", ["walk 3,3", "bomb", "step left"], "walk 5,1"],
  ["wallj/on-garbage", ["walk 2,3"], "bomb"],
  ["wallj/no-bombs-left", [...THREE, "walk 5,1"], "bomb"],
  ["wallj/too-few-bombs", THREE.slice(0, 3), "light"],
  ["wallj/no-bomb", [], "take"],
  ["wallj/no-bomb", [], "timer 1,1 2"],
  ["wallj/bad-timer", ["bomb"], "timer 1,1 0"],
  ["wallj/already-lit", [...THREE, "light"], "take"],
])("refuses with %s, and changes nothing, after %j: %s", (code, before, token) => {
  const run = after(...before);
  const digest = run.digest();
  expect(act(run, token).error.code).toBe(code);
  expect(run.digest()).toBe(digest);
});

it("refuses a tile that is not a whole number", () => {
  expect(after().act({ type: "walk", to: { x: 1.5, y: 1 } }).error.code).toBe("wallj/blocked");
});

it("writes each action as the token that it was read from", () => {
  for (const token of ["walk 3,12", "step left", "bomb", "timer 0,4 9", "take", "take 1,2", "light"]) {
    expect(wallj.formatAction(wallj.parseAction(token).value)).toBe(token);
  }
  for (const token of ["", "walk", "walk 1,2 3", "timer 1,2", "step north"])
    expect(wallj.parseAction(token).ok).toBe(false);
});

it("lays a plan in another order when its own bombs would wall the robot in", () => {
  const corridor = drawn("classic", "WWWWWWWW", "W    G T", "WWWWWWWW").level;
  const plan = [2, 1, 3].map((x) => ({ x, y: 1, seconds: x }));
  const run = wallj.start(corridor);
  for (const action of planActions(corridor, plan).value) run.act(action);
  expect(run.view().bombs).toMatchObject([plan[1], plan[2], plan[0]]);
});
