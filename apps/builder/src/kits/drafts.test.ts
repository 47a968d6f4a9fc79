import fc from "fast-check";
import { expect, it } from "vitest";
import { contentOf, draftOf, fits, parseDraft, squaredOff } from "./drafts.ts";
import { platformerKit } from "./platformer.ts";
import { sixesKit } from "./sixes.ts";
import { walljKit } from "./wallj.ts";

const KITS = [walljKit, sixesKit, platformerKit].map((kit) => [kit.blank().game, kit]);

it("squares off a ragged grid with empty tiles", () => {
  expect(squaredOff(platformerKit, { rows: ["S", "###", ""] }).rows).toEqual(["S..", "###", "..."]);
});

it.each(KITS)("stores whatever it reads from a damaged file of %s so that it opens again", (_, kit) => {
  const text = kit.write(kit.blank());
  const damage = fc.tuple(
    fc.nat(text.length),
    fc.nat(12),
    fc.constantFrom("", "\n", "x", "-", "1e999", ",", "😀", "~"),
  );
  fc.assert(
    fc.property(damage, ([at, cut, piece]) => {
      const { draft: read } = kit.read(text.slice(0, at) + piece + text.slice(at + cut));
      if (!read || !fits(kit, read)) return;
      const draft = squaredOff(kit, read);
      expect(parseDraft(kit, JSON.stringify(draft))).toEqual(draft);
      const opened = draftOf(kit, contentOf(kit, draft));
      expect([opened.rows, kit.check(opened).level?.hash]).toEqual([draft.rows, kit.check(draft).level?.hash]);
    }),
    { numRuns: 400 },
  );
});

it("reads 0,5 as a half, and keeps a bad value as it was typed", () => {
  const saved = (...first) => contentOf(sixesKit, { ...sixesKit.blank(), tileFrequencies: [...first, 0, 0, 0, 0] });
  expect(sixesKit.read(saved("0,5", "0.5").text).level.tileFrequencies).toEqual([0.5, 0.5, 0, 0, 0, 0]);
  expect(draftOf(sixesKit, saved("half", "0.5")).tileFrequencies[0]).toBe("half");
});
