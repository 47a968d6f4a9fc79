import type { Cell, WalljLevel } from "@tilecade/level-format";

/** Whatever is not in the grid counts as wall. */
function tileAt(level: WalljLevel, x: number, y: number): string {
  return level.rows[y]?.[x] ?? "W";
}

export function isSolid(level: WalljLevel, x: number, y: number): boolean {
  const tile = tileAt(level, x, y);
  return tile === "W" || tile === "T";
}

export function isCan(level: WalljLevel, x: number, y: number): boolean {
  return tileAt(level, x, y) === "T";
}

/** Whether a bomb may lie there. */
export function isFree(level: WalljLevel, x: number, y: number): boolean {
  const tile = tileAt(level, x, y);
  return tile === " " || tile === "R";
}

export function cellsWhere(level: WalljLevel, test: (level: WalljLevel, x: number, y: number) => boolean): Cell[] {
  const cells: Cell[] = [];
  for (let y = 0; y < level.height; y++) {
    for (let x = 0; x < level.width; x++) if (test(level, x, y)) cells.push({ x, y });
  }
  return cells;
}
