import fc from "fast-check";
import { expect, it } from "vitest";
import { checkSixes, readSixes, writeSixes } from "../index.ts";
import { linesOf } from "../internal.ts";

const DRAFT = {
  game: "sixes",
  number: 3,
  name: "Fish & <chips>",
  type: "puzzle",
  moves: 20,
  seconds: "",
  tileFrequencies: ["0,5", 0.25, 0.25, "", "", ""],
  multiplierFrequencies: ["", 0.1, ""],
  thresholds: [100, 200, 300],
  specials: { reset: 1, swap: "", remove: 3, xstacy: 4 },
  rows: ["UNS", "NNT"],
};

const shares = (length) =>
  fc
    .array(fc.nat(50), { minLength: length, maxLength: length })
    .map((weights) => weights.map((weight) => weight / (weights.reduce((a, b) => a + b) || 1)));
const drafts = fc.record({
  game: fc.constant("sixes"),
  number: fc.nat(99),
  name: fc.string({ unit: fc.constantFrom(..."aZ é&<>\"';#]", "😀") }).map((name) => name.trim()),
  type: fc.constantFrom("puzzle", "lightning", "release", "elimination"),
  moves: fc.nat(100_000),
  seconds: fc.nat(86_400),
  tileFrequencies: shares(6),
  multiplierFrequencies: shares(3),
  thresholds: fc.tuple(fc.nat(), fc.nat(), fc.nat()),
  specials: fc.record({ reset: fc.nat(9), swap: fc.nat(9), remove: fc.nat(9), xstacy: fc.nat(9) }),
  rows: fc.integer({ min: 2, max: 16 }).chain((width) => {
    const row = fc.string({ unit: fc.constantFrom(..."NNNUST"), minLength: width, maxLength: width });
    return fc.array(row, { minLength: 2, maxLength: 16, size: "max" });
  }),
});

it("writes a level with every element and entry in the order that the original game needs", () => {
  expect(writeSixes(checkSixes(DRAFT).level)).toBe(`<?xml version="1.0" encoding="UTF-8"?>
<Level number="3">
  <Name>Fish &amp; &lt;chips&gt;</Name>
  <Type>PUZZLE</Type>
  <TileFrequency>
    <Tile frequency="0.5" number="1"/>
    <Tile frequency="0.25" number="2"/>
    <Tile frequency="0.25" number="3"/>
    <Tile frequency="0" number="4"/>
    <Tile frequency="0" number="5"/>
    <Tile frequency="0" number="6"/>
    <Multiplier frequency="0.9" times="1"/>
    <Multiplier frequency="0.1" times="2"/>
    <Multiplier frequency="0" times="3"/>
  </TileFrequency>
  <SpecialMoveConstraints>
    <ResetBoard>1</ResetBoard>
    <SwapTile>0</SwapTile>
    <RemoveTile>3</RemoveTile>
    <XStacy>4</XStacy>
  </SpecialMoveConstraints>
  <PointThresholds>
    <Point>100</Point>
    <Point>200</Point>
    <Point>300</Point>
  </PointThresholds>
  <PlayingConstraints>
    <MoveCount>20</MoveCount>
    <Timer>0</Timer>
  </PlayingConstraints>
  <Board>
    <Row>U N S</Row>
    <Row>N N T</Row>
  </Board>
</Level>
`);
});

it("keeps the gaps and mistakes of a draft", () => {
  const draft = { ...DRAFT, type: "relax", moves: "<many>", tileFrequencies: ['"half"', 25, "", "", "", 0] };
  expect(readSixes(writeSixes(draft)).draft).toEqual(draft);
});

it("writes spaces for the characters that XML cannot hold", () => {
  expect(checkSixes({ ...DRAFT, name: "a\0b\nc\uD800d\uFFFFe" }).level.name).toBe("a b c d e");
});

it("gives back any level that it wrote", () => {
  const levels = drafts.map((draft) => checkSixes(draft).level).filter(Boolean);
  fc.assert(
    fc.property(levels, (level) => {
      expect(readSixes(Buffer.from(writeSixes(level))).level).toEqual(level);
    }),
    { numRuns: 200 },
  );
});

it("gives back any draft", () => {
  fc.assert(
    fc.property(drafts, (draft) => {
      expect(readSixes(writeSixes(draft)).draft).toEqual(draft);
    }),
    { numRuns: 200 },
  );
});

it("reads a damaged file without throwing, and points only into it", () => {
  const pieces = [...'\n\r\t <>/&;"=-,.9Nxé', "😀", "", "<!--", "<![CDATA[", "<Row/>", "</Row>", "&#78;", "<?"];
  const edits = fc.array(
    fc.tuple(fc.noBias(fc.nat()), fc.constantFrom(0, 0, 1, 1, 3, 9999), fc.constantFrom(...pieces)),
    {
      minLength: 1,
      maxLength: 3,
    },
  );
  fc.assert(
    fc.property(drafts, edits, (draft, edits) => {
      let text = writeSixes(draft);
      for (const [at, cut, put] of edits) {
        const start = 1 + (at % text.length);
        text = text.slice(0, start) + put + text.slice(start + cut);
      }
      const { level, diagnostics } = readSixes(text);
      expect(level === undefined).toBe(diagnostics.some(({ severity }) => severity === "error"));
      for (const { line, column } of diagnostics) {
        expect(column).toBeGreaterThanOrEqual(1);
        expect(column).toBeLessThanOrEqual(linesOf(text)[line - 1].length + 1);
      }
    }),
    { numRuns: 1500 },
  );
});
