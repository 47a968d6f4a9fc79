import { expect, it } from "vitest";
import { checkLevel, convertLevel } from "./index.ts";

const IMPORT = "--S--\n---g-\nXXXXX\n";
const THREES = `<Level><Name>Threes</Name><Type>PUZZLE</Type><Tile number="3" frequency="1"/><MoveCount>5</MoveCount>
<Point>50</Point><Point>100</Point><Point>150</Point><Row>N N</Row><Row>N N</Row></Level>`;
const FILES = [
  ["wallj", "\r\n  wwwwww\r\n  w   gt\r\n  wwwwww"],
  ["sixes", THREES],
  ["platformer", IMPORT],
];

it("writes an import in our form, and passes on its warnings", () => {
  expect(convertLevel(IMPORT, { to: "tilecade" })).toMatchObject({
    text: "; game: platformer\n; goal: column\n..#..\nS..DF\n#####\n",
    diagnostics: [{ code: "import/approximated" }],
  });
});

it.each(FILES)("keeps the hash of a %s level, and leaves nothing to warn of or to change", async (game, content) => {
  const { text, levelHash } = convertLevel(content, { to: "tilecade" });
  const report = await checkLevel(text);
  expect(report).toMatchObject({ game, valid: true, levelHash });
  expect(report.diagnostics.filter(({ severity }) => severity !== "info")).toEqual([]);
  expect(convertLevel(text, { to: game }).text).toBe(text);
});

it("does not turn one game into another", () => {
  const { text, valid, diagnostics } = convertLevel(IMPORT, { to: "wallj" });
  expect([text, valid, diagnostics.at(-1).code]).toEqual([null, true, "convert/other-game"]);
});

it.each([
  ["; game: platformer\nS..\n###\n", "platformer/no-flag"],
  ["Dear reader,", "input/unknown-game"],
])("gives diagnostics and no text for invalid file %#", (content, code) => {
  expect(convertLevel(content, { to: "tilecade" })).toMatchObject({ text: null, diagnostics: [{ code }] });
});

it("throws for a format that does not exist", () => {
  expect(() => convertLevel(IMPORT, { to: "png" })).toThrow(RangeError);
});
