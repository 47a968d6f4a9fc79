import { expect, it } from "vitest";
import { digestOf, Random, winRate } from "./index.ts";

const draw = (random, count, bound) => Array.from({ length: count }, () => random.below(bound));

it("never changes its numbers or digests, since replays depend on them", () => {
  expect(draw(Random.seeded(1), 5, 1000)).toMatchInlineSnapshot(`
    [
      548,
      967,
      956,
      790,
      246,
    ]
  `);
  expect(digestOf([1, 0.5, -3])).toMatchInlineSnapshot(`"272914732c6f57e7"`);
});

it("starts evenly from neighbouring seeds", () => {
  const counts = Array(6).fill(0);
  for (let seed = 0; seed < 6000; seed++) counts[Random.seeded(seed).below(6)]++;
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(100);
});

it("has clones that go on alike and apart", () => {
  const random = Random.seeded(3);
  const clone = random.clone();
  expect(draw(random, 20, 100)).toEqual(draw(clone, 20, 100));
});

it.each([-1, 0.5, 2 ** 32, NaN])("throws on the seed %d", (seed) => {
  expect(() => Random.seeded(seed)).toThrow(RangeError);
});

it("has digests that tell apart the last bit, the order and the length", () => {
  const lists = [[1, 2], [1 + Number.EPSILON, 2], [2, 1], [1, 2, 0], []];
  expect(new Set(lists.map(digestOf)).size).toBe(lists.length);
});

it("gives the Wilson interval of a win rate", () => {
  const rounded = (wins, tries) => winRate(wins, tries).interval.map((end) => end.toFixed(4));
  expect(rounded(50, 100)).toEqual(["0.4038", "0.5962"]);
  expect(rounded(0, 10)).toEqual(["0.0000", "0.2775"]);
});
