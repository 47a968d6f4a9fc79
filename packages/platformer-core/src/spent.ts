import type { Cell } from "@tilecade/level-format";

/**
 * A set of cells that is never changed in place, so that a clone shares it: a tree of four levels of 16, with 32 bits in
 * each leaf. Adding copies only the path to one leaf. There are two layers, since a mushroom may sprout where a coin is.
 */
export type Spent = readonly (Spent | number)[] | undefined;

export const ITEMS = 0;
export const SPROUTS = 1;

const TOP_SHIFT = 17;
const LEAF_SHIFT = 5;

/** A level has at most 4096 columns and 256 rows. */
export function keyOf(layer: number, x: number, y: number): number {
  return (layer << 20) | (x << 8) | y;
}

export function has(spent: Spent, key: number): boolean {
  let node: Spent | number = spent;
  for (let shift = TOP_SHIFT; typeof node === "object"; shift -= 4) node = node[(key >> shift) & 15];
  return node !== undefined && (node & (1 << key)) !== 0;
}

export function adding(spent: Spent, key: number, shift: number = TOP_SHIFT): Spent {
  const copy = spent ? spent.slice() : [];
  const index = (key >> shift) & 15;
  const child = copy[index];
  copy[index] = shift === LEAF_SHIFT ? ((child ?? 0) as number) | (1 << key) : adding(child as Spent, key, shift - 4);
  return copy;
}

/** The cells of one layer between two columns, by columns. */
export function cellsIn(spent: Spent, layer: number, left: number, right: number): Cell[] {
  const [low, high] = [keyOf(layer, Math.max(0, left), 0), keyOf(layer, Math.min(4095, right), 255)];
  const cells: Cell[] = [];
  const visit = (node: Spent | number, first: number, shift: number): void => {
    if (node === undefined || first > high || first + (1 << (shift + 4)) <= low) return;
    if (typeof node === "object")
      return node.forEach((child, index) => visit(child, first + (index << shift), shift - 4));
    for (let bit = 0; bit < 32; bit++)
      if (node & (1 << bit)) cells.push({ x: (first >> 8) & 4095, y: (first & 255) + bit });
  };
  visit(spent, 0, TOP_SHIFT);
  return cells;
}
