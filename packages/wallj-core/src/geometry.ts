import type { Cell } from "@tilecade/level-format";

/** A place or a velocity, in tiles: x to the right and y down. Tile (0, 0) reaches from (0, 0) to (1, 1). */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export const DIRECTIONS = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
} as const;

/** A way to step. */
export type Direction = "up" | "right" | "down" | "left";

export function centreOf({ x, y }: Cell): Point {
  return { x: x + 0.5, y: y + 0.5 };
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.x === b.x && a.y === b.y;
}

export function inReadingOrder(a: Cell, b: Cell): number {
  return a.y - b.y || a.x - b.x;
}

export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}
