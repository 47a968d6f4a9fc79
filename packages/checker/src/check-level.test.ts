import { formatReplay } from "@tilecade/replay";
import { describe, expect, it } from "vitest";
import { checkLevel, checkReplay } from "./index.ts";

const LEVEL = "; name: Shot\n; physics: drag\nWWWWWWW\nW     W\nW  G  T\nW     W\nWWWWWWW\n";
const HOPELESS = `<Level><Name>No six tile</Name><Type>RELEASE</Type><Tile number="3" frequency="1"/>
<ResetBoard>0</ResetBoard><SwapTile>0</SwapTile><RemoveTile>0</RemoveTile><XStacy>0</XStacy>
<Point>1</Point><Point>2</Point><Point>3</Point><MoveCount>5</MoveCount>
<Row>N N</Row>
<Row>N T</Row></Level>`;
const { solution } = await checkLevel(LEVEL, { solve: true });
const proof = formatReplay(solution);

const outcome = async (...args) => {
  const { proof, diagnostics } = await checkLevel(...args);
  return [proof, ...diagnostics.map(({ severity, code }) => `${severity} ${code}`)];
};

describe("a proof", () => {
  it("is verified, also once the level is renamed", async () => {
    expect(await checkLevel(LEVEL.replace("Shot", "Other"), { proof, solve: true, requireProof: true })).toEqual({
      game: "wallj",
      name: "Other",
      valid: true,
      levelHash: solution.levelHash,
      proof: "verified",
      diagnostics: [],
    });
  });

  it("is stale once the level is edited", async () => {
    expect(await outcome(LEVEL.replace(" G", "G "), { proof })).toEqual(["stale", "error proof/stale"]);
  });

  it("is broken if only its hash was brought up to date", async () => {
    const edited = LEVEL.replace("G  T", "G WW").replace("WWWWWWW", "WTWWWWW");
    const { levelHash } = await checkLevel(edited);
    const forged = formatReplay({ ...solution, levelHash, digests: [] });
    expect(await outcome(edited, { proof: forged })).toEqual(["broken", "error proof/broken"]);
  });

  it.each(solution.inputs.map((_, index) => index))("is broken when input %d is changed", async (index) => {
    const inputs = solution.inputs.with(index, [0, "step right"]);
    expect((await checkLevel(LEVEL, { proof: formatReplay({ ...solution, inputs }) })).proof).toBe("broken");
  });

  it.each([
    ["claims a win that it has not played", { inputs: [], digests: [] }],
    ["claims a loss", { outcome: "lost" }],
    ["is a true record of no win", { inputs: [], digests: [], lastTick: 0, outcome: "playing" }],
    ["is no replay", { inputs: [["soon", "light"]] }],
  ])("is broken when it %s", async (_, change) => {
    const changed = JSON.stringify({ ...solution, ...change });
    expect(await outcome(LEVEL, { proof: changed })).toEqual(["broken", "error proof/broken"]);
  });
});

describe("a search", () => {
  it.each([
    [LEVEL, {}, ["none"]],
    [LEVEL, { requireProof: true }, ["none", "error proof/missing"]],
    [LEVEL, { solve: true, requireProof: true }, ["solved"]],
    [LEVEL, { solve: true, proof: "{}" }, ["solved", "error proof/broken"]],
    [LEVEL, { solve: true, budget: 1 }, ["unknown", "warning proof/unknown"]],
    [
      LEVEL,
      { solve: true, budget: 1, requireProof: true },
      ["unknown", "warning proof/unknown", "error proof/missing"],
    ],
    [HOPELESS, { solve: true }, ["impossible", "info sixes/board-size", "error proof/impossible"]],
    ["WWW\n", { solve: true, game: "wallj" }, expect.arrayContaining(["none", "error wallj/no-garbage"])],
  ])("ends as expected in case %#", async (content, options, expected) => {
    expect(await outcome(content, options)).toEqual(expected);
  });

  it("points at a piece that it could not bin", async () => {
    const { diagnostics } = await checkLevel(LEVEL, { solve: true, budget: 1 });
    expect(diagnostics).toMatchObject([{ line: 5, column: 4, cell: { x: 3, y: 2 } }]);
  });

  it("points at the square that makes a level impossible", async () => {
    const { diagnostics } = await checkLevel(HOPELESS, { solve: true });
    expect(diagnostics.at(-1)).toMatchObject({ line: 5, column: 8, cell: { x: 1, y: 1 } });
  });

  it("is cancelled by throwing from onProgress", async () => {
    const onProgress = () => Promise.reject(new Error("Cancelled"));
    await expect(checkLevel(LEVEL, { solve: true, onProgress })).rejects.toThrow("Cancelled");
  });
});

it("reports a file of no game as invalid", async () => {
  expect(await checkLevel("Dear reader,")).toMatchObject({ game: null, valid: false, levelHash: null });
});

it("says how a replay ends", async () => {
  const { ending } = await checkReplay(LEVEL, proof);
  expect(ending.value).toMatchObject({ outcome: "won", ticks: solution.lastTick, seconds: solution.lastTick / 60 });
});

it.each([
  ["impossible", "error", "S.....#.......F", 5],
  ["unknown", "warning", "S...XXX.......F", 3],
])("puts the furthest place of an %s Dragon Dash level at its line and column", async (proof, severity, row, x) => {
  const wall = "#".repeat(row.length);
  const patrols = [5, 6, 7]
    .filter(() => row.includes("X"))
    .map((column) => `; patrol: ${column},2 ${column}-${column}`);
  const header = ["; game: platformer", ...patrols];
  const report = await checkLevel([...header, `  ${wall}`, `  ${row}`, `  ${wall}`].join("\n"), { solve: true });
  const { cell, ...diagnostic } = report.diagnostics.at(-1);
  expect([report.proof, cell.y]).toEqual([proof, 1]);
  expect(cell.x).toBeGreaterThanOrEqual(x);
  expect(diagnostic).toMatchObject({ code: `proof/${proof}`, severity, line: header.length + 2, column: cell.x + 3 });
});
