import { readWallj } from "@tilecade/level-format";
import { expect, it } from "vitest";
import { heatOf } from "./heat.ts";

function mapOf(...rows) {
  const job = heatOf(readWallj(`; physics: drag\n${rows.join("\n")}\n`).level);
  const shares = [];
  let step = job.next();
  for (; !step.done; step = job.next()) shares.push(step.value.done);
  return { ...step.value, shares };
}

it("marks free tiles only, each for no more wins than there are, and the same each time", () => {
  const rows = ["WWWWWWW", "WR    W", "W  G  T", "W     W", "WWWWWWW"];
  const heat = mapOf(...rows);
  expect(heat.wins).toBeGreaterThan(1);
  expect(heat.tiles).toContainEqual(expect.objectContaining({ y: 2, x: expect.toBeOneOf([1, 2]) }));
  expect(heat.tiles.filter(({ x, y, wins }) => !" R".includes(rows[y][x]) || wins > heat.wins)).toEqual([]);
  expect(heat.shares).toEqual(heat.shares.toSorted((a, b) => a - b));
  expect(mapOf(...rows)).toEqual(heat);
});

it("is empty for a level that cannot be won", () => {
  expect(mapOf("WWWWWW", "T   GW", "WWWWGW", "WGWWGW", "WGGGGW", "WWWWWW")).toMatchObject({ wins: 0, tiles: [] });
});
