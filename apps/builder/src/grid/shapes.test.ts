import fc from "fast-check";
import { expect, it } from "vitest";
import { areaBetween, gridOf, painted } from "./grid.ts";
import { flood, lineBetween, rectangle } from "./shapes.ts";

const BLANK = [".....", ".....", "....."];
const drawn = (spans, rows = BLANK) => painted({ rows }, spans, "o").rows;
const cell = fc.record({ x: fc.nat(30), y: fc.nat(30) });

it("draws a line from end to end without a gap", () => {
  expect(drawn(lineBetween({ x: 0, y: 0 }, { x: 4, y: 2 }))).toEqual(["o....", ".oo..", "...oo"]);
  fc.assert(
    fc.property(cell, cell, (from, to) => {
      const cells = [...lineBetween(from, to)].map(({ left, y }) => ({ x: left, y }));
      expect([cells[0], cells.at(-1)]).toEqual([from, to]);
      const steps = cells
        .slice(1)
        .map(({ x, y }, at) => Math.max(Math.abs(x - cells[at].x), Math.abs(y - cells[at].y)));
      expect(steps.filter((step) => step !== 1)).toEqual([]);
    }),
  );
});

it("fills a rectangle between any two corners, and drops what is outside the grid", () => {
  expect(drawn(rectangle(areaBetween({ x: 9, y: 9 }, { x: 3, y: 1 })))).toEqual([".....", "...oo", "...oo"]);
  expect(drawn(rectangle(areaBetween({ x: -2, y: -2 }, { x: 0, y: 0 })))).toEqual(["o....", ".....", "....."]);
});

it("floods round a bend but not through a corner", () => {
  const rows = [".#..#", ".#.#.", "...#."];
  expect(drawn(flood(rows, { x: 0, y: 0 }), rows)).toEqual(["o#oo#", "o#o#.", "ooo#."]);
});

it("floods the same cells as a search from neighbour to neighbour", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(".", ".", "#"), { minLength: 36, maxLength: 36 }), (tiles) => {
      const rows = gridOf(6, 6, (x, y) => tiles[6 * y + x]);
      const model = rows.map((row) => [...row]);
      const visit = (x, y) => {
        if (model[y]?.[x] !== rows[2][2]) return;
        model[y][x] = "o";
        for (const by of [-1, 1]) {
          visit(x + by, y);
          visit(x, y + by);
        }
      };
      visit(2, 2);
      expect(drawn(flood(rows, { x: 2, y: 2 }), rows)).toEqual(model.map((row) => row.join("")));
    }),
  );
});
