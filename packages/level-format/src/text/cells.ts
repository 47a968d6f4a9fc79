import type { Cell } from "../diagnostic.ts";

/** The cells that hold one of these tiles, in reading order, up to `most` of them. */
export function cellsOf(rows: readonly string[], tiles: string, most = Infinity): Cell[] {
  const pattern = new RegExp(patternOf(tiles), "g");
  const cells: Cell[] = [];
  for (const [y, row] of rows.entries()) {
    for (const { index: x } of row.matchAll(pattern)) if (cells.push({ x, y }) >= most) return cells;
  }
  return cells;
}

/** A regular expression for any one of these tiles. */
export function patternOf(tiles: string): string {
  return `[${tiles.replace(/[\\\]^-]/g, "\\$&")}]`;
}
