import fc from "fast-check";
import { expect, it } from "vitest";
import { checkWallj, readWallj, writeWallj } from "../index.ts";
import { linesOf } from "../internal.ts";

const ROWS = ["WWWWWW", "WG   T", "WWWWWW"];
const draft = { game: "wallj", name: "", hint: "", physics: "classic", rows: ROWS, comments: [] };

const oneLine = fc.string({ unit: "grapheme" }).map((text) => text.replace(/[\r\n\0]/g, "").trim());
const drafts = fc
  .tuple(fc.integer({ min: 2, max: 7 }), fc.integer({ min: 2, max: 6 }))
  .chain(([width, height]) => {
    const row = fc.string({ unit: fc.constantFrom(..."          GGWTR"), minLength: width, maxLength: width });
    return fc.array(row, { minLength: height, maxLength: height });
  })
  .map((inside) => [
    "W".repeat(inside[0].length + 2),
    ...inside.map((row) => `W${row}T`),
    "W".repeat(inside[0].length + 2),
  ])
  .chain((rows) =>
    fc.record({
      game: fc.constant("wallj"),
      rows: fc.constant(rows),
      name: oneLine,
      hint: oneLine,
      physics: fc.constantFrom("classic", "drag"),
      comments: fc.array(
        oneLine.map((text) => `(${text})`),
        { maxLength: 2 },
      ),
    }),
  );

it("writes a plain level as the bare grid that the original game reads", () => {
  expect(writeWallj(draft)).toBe("WWWWWW\nWG   T\nWWWWWW\n");
});

it("keeps a name with line breaks from becoming a setting or a row", () => {
  const { level } = readWallj(writeWallj({ ...draft, name: "a\n; physics: drag\r\nWWWWWW" }));
  expect(level).toMatchObject({ name: "a ; physics: drag WWWWWW", physics: "classic", rows: ROWS });
});

it("gives back any level that it wrote", () => {
  const levels = drafts.map((draft) => checkWallj(draft).level).filter(Boolean);
  fc.assert(
    fc.property(levels, (level) => {
      expect(readWallj(Buffer.from(writeWallj(level)))).toMatchObject({ level, diagnostics: [] });
    }),
    { numRuns: 200 },
  );
});

it("gives back any draft, with the diagnostics that checking it gave", () => {
  fc.assert(
    fc.property(drafts, (draft) => {
      expect(readWallj(writeWallj(draft))).toMatchObject({ draft, diagnostics: checkWallj(draft).diagnostics });
    }),
    { numRuns: 200 },
  );
});

it("reads a damaged file without throwing, and points only into it", () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom(..."\n\r\t ;:WgX?é", "😀", "")), {
    maxLength: 6,
  });
  fc.assert(
    fc.property(drafts, edits, (draft, edits) => {
      let text = writeWallj(draft);
      for (const [at, cut, put] of edits)
        text = text.slice(0, at % text.length) + put + text.slice((at % text.length) + cut);
      const { level, diagnostics } = readWallj(text);
      expect(level === undefined).toBe(diagnostics.some(({ severity }) => severity === "error"));
      for (const { line, column } of diagnostics)
        expect(column).toBeLessThanOrEqual(linesOf(text)[line - 1].length + 1);
    }),
    { numRuns: 500 },
  );
});
