import fc from "fast-check";
import { expect, it } from "vitest";
import { checkPlatformer, detectGame, readPlatformer, writePlatformer } from "../index.ts";

const BARE = { game: "platformer", name: "", hint: "", look: "meadow", goal: "flag", patrols: [], comments: [] };
const WIDTH = 10;

const words = fc.string({ unit: "grapheme", maxLength: 12 }).map((text) => text.trim());
const row = fc.string({ unit: fc.constantFrom(..."............#=^OM?!FDDLX"), minLength: WIDTH, maxLength: WIDTH });
const drafts = fc
  .record({
    name: words,
    hint: words,
    look: fc.constantFrom("meadow", "cave", "castle", "frost"),
    goal: fc.constantFrom("flag", "column"),
    rows: fc.array(row, { maxLength: 4 }).map((rows) => [...rows, "SF".padEnd(WIDTH, "#")]),
    // Few ends, so that ranges often touch, overlap or are shared.
    ends: fc.infiniteStream(fc.tuple(fc.constantFrom(0, 1, 2, 5, 9), fc.constantFrom(0, 4, 7, 9))),
  })
  .map(({ ends, ...draft }) => {
    const patrols = draft.rows.flatMap((text, y) =>
      [...text.matchAll(/[DLX]/g)].map(({ index: x }) => {
        const [left, right] = ends.next().value;
        return { x, y, left: Math.min(left, x), right: Math.max(right, x) };
      }),
    );
    return { ...BARE, ...draft, patrols, comments: ["a note"] };
  });

it("writes what is read back as the same draft or level, with nothing to warn of", () => {
  const roundTrip = (draft) => {
    const { level } = checkPlatformer(draft);
    for (const text of [writePlatformer(draft), writePlatformer(level)]) {
      expect(detectGame(text).game).toBe("platformer");
      const again = readPlatformer(text);
      expect([again.level, again.diagnostics]).toEqual([level, []]);
    }
  };
  fc.assert(fc.property(drafts, roundTrip), { numRuns: 500 });
});

it("draws a range where it can, and else makes it a setting", () => {
  const patrols = [
    { x: 2, y: 0, left: 1, right: 3 },
    { x: 6, y: 0, left: 5, right: 8 },
  ];
  expect(writePlatformer({ ...BARE, rows: ["S.D...DO.F"], patrols })).toBe(
    "; game: platformer\n; patrol: 7,1 6-9\nS~D~..DO.F\n",
  );
});

it("keeps a name to its line", () => {
  const text = writePlatformer({ ...BARE, name: "One\n; goal: column", rows: ["SF"] });
  expect(readPlatformer(text).level).toMatchObject({ name: "One ; goal: column", goal: "flag" });
});
