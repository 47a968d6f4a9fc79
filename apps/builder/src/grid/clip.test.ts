import { expect, it } from "vitest";
import { clipOf, pasted } from "./clip.ts";

it.each([
  [{ x: 1, y: 0 }, [".ab", ".cd"]],
  [{ x: -1, y: -1 }, ["d..", "..."]],
  [{ x: 2, y: 1 }, ["...", "..a"]],
  [{ x: 5, y: 0 }, ["...", "..."]],
  [{ x: -5, y: 0 }, ["...", "..."]],
])("keeps the grid's size when pasting at %o", (at, rows) => {
  expect(pasted({ rows: ["...", "..."] }, { rows: ["ab", "cd"] }, at).rows).toEqual(rows);
});

it("carries a dragon's range along, and drops that of the dragon it covers", () => {
  const first = { x: 1, y: 0, left: 0, right: 2 };
  const grid = { rows: [".D...D."], patrols: [first, { x: 5, y: 0, left: 5, right: 5 }] };
  const clip = clipOf(grid, { left: 1, top: 0, right: 2, bottom: 1 });
  expect(pasted(grid, clip, { x: 5, y: 0 }).patrols).toEqual([first, { x: 5, y: 0, left: 4, right: 6 }]);
});
