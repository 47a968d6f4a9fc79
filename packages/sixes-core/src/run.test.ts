import { describe, expect, it } from "vitest";
import { badgesFor, sixes } from "./index.ts";
import { levelOf, perform, pictureOf, runOn, wait } from "./testing/levels.ts";

const LEVEL = levelOf(["NSNN", "NNUN", "NNNN", "NTNN"], {
  type: "release",
  multipliers: [1, 1, 2, 3],
  specials: { reset: 1, swap: 1, remove: 1, xstacy: 1 },
});

describe("a run", () => {
  it("is dealt by its seed", () => {
    const digest = (seed) => sixes.start(LEVEL, { seed }).digest();
    expect(digest(0)).toBe(sixes.start(LEVEL).digest());
    expect(digest(1)).not.toBe(digest(0));
  });

  it("goes exactly as in version 1 of the rules, on which stored replays depend", () => {
    const run = sixes.start(LEVEL, { seed: 7 });
    perform(run, "remove 0,3", "reset", "swap 0,0 3,3", "xstacy");
    expect([sixes.rules, pictureOf(run), run.digest()]).toMatchInlineSnapshot(`
      [
        1,
        [
          "1 S 1 2",
          "2 1 . 2x3",
          "3x2 1x2 1 1x2",
          "2x3 T 2 1",
        ],
        "92902f3ac56191eb",
      ]
    `);
  });

  it("has its special moves in full again at every attempt", () => {
    perform(sixes.start(LEVEL), "reset", "xstacy");
    expect(sixes.start(LEVEL).view().specials).toEqual({ reset: 1, swap: 1, remove: 1, xstacy: 1 });
  });

  it("changes no more once it has ended", () => {
    const run = runOn(["3 3", "3 3"], { moves: 1, specials: { xstacy: 1 } });
    perform(run, "select 0,0 1,0");
    const before = run.digest();
    expect(run.act({ type: "xstacy" }).error.code).toBe("sixes/ended");
    expect([run.tick(), run.selections(), run.ticks, run.digest()]).toEqual([[], [], 0, before]);
  });

  it("throws on a caller's bug", () => {
    expect(() => sixes.start(undefined)).toThrow("readSixes");
    expect(() => sixes.start(LEVEL, { seed: -1 })).toThrow(RangeError);
    expect(() => sixes.start(LEVEL).act({ type: "undo" })).toThrow(TypeError);
  });
});

describe("a clone", () => {
  it.each(["lightning", "elimination"])("goes on exactly alike in %s, and apart from the original", (type) => {
    const run = sixes.start(levelOf(LEVEL.rows, { type, specials: LEVEL.specials }));
    const step = (one) => [one.act(one.selections()[0]), wait(one, 1), one.view(), one.digest()];
    step(run);
    const [copy, before] = [run.clone(), run.digest()];
    const future = [step(copy), perform(copy, "reset"), step(copy)];
    expect(run.digest()).toBe(before);
    expect([step(run), perform(run, "reset"), step(run)]).toEqual(future);
  });

  it("is as stuck or as ended as the original", () => {
    const run = runOn(["4 4", "4 4"], { values: [4] });
    expect(run.clone().view().stuck).toBe(true);
    perform(run, "end");
    expect(run.clone().view()).toEqual(run.view());
  });
});

describe("a view", () => {
  it("is the same for runs that differ only in the tiles to come", () => {
    const [one, other] = [1, 2].map((seed) => runOn(["1 5", "3 3"], { seed, values: [1, 2, 3, 4, 5] }));
    expect(one.view()).toEqual(other.view());
    for (const run of [one, other]) perform(run, "select 0,0 1,0");
    expect(one.view()).not.toEqual(other.view());
  });

  it("is a snapshot in plain data", () => {
    const run = sixes.start(LEVEL);
    const view = run.view();
    const copy = JSON.parse(JSON.stringify(view));
    perform(run, "reset");
    run.act(run.selections()[0]);
    expect(view).toStrictEqual(copy);
  });
});

describe("a token", () => {
  it.each(["select 3,4 3,5 15,0", "reset", "swap 0,0 8,8", "remove 3,4", "xstacy", "end"])(
    "%j is read and written",
    (token) => {
      expect(sixes.formatAction(sixes.parseAction(token).value)).toBe(token);
    },
  );

  it.each([
    "",
    "select",
    "select 1",
    "select -1,0",
    "swap 0,0",
    "swap 0,0 1,1 2,2",
    "remove 0,0 1,1",
    "reset 0,0",
    "End",
  ])("%j is no action", (token) => {
    expect(sixes.parseAction(token).error.code).toBe("sixes/unknown-action");
  });
});

it.each([
  [{ score: 4999 }, ""],
  [{ score: 5000 }, "points-5000"],
  [{ score: 19_999, stars: 1 }, "points-5000 points-10000 points-15000 stars-1"],
  [{ score: 25_000 }, "points-5000 points-10000 points-15000 points-20000 points-25000"],
  [{ stars: 3 }, "stars-1 stars-2 stars-3"],
  [{ storyUnlocked: true }, "story-unlocked"],
])("the feats %j earn the badges %j", (feats, badges) => {
  expect(badgesFor({ score: 0, stars: 0, storyUnlocked: false, ...feats }).join(" ")).toBe(badges);
});
