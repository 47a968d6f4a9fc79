import { POINTS_PER_TILE } from "./constants.ts";

/** What is on a square of the board. */
export interface Square {
  /** `six` is a six tile, which cannot be selected. `filled` is a target that one has entered. */
  readonly kind: "number" | "six" | "hole" | "target" | "filled";
  /** 1 to 6 for a number tile, else 0. */
  readonly value: number;
  /** 1 to 3 for a number tile, else 0. */
  readonly multiplier: number;
}

// On the board a square is one byte: the value in the low three bits, and the multiplier above them. All that is not a
// number has the value 7, which fits in no selection, so that the search for selections needs only one test.
export const VALUE_BITS = 7;
export const MULTIPLIER_SHIFT = 3;
export const HOLE: number = VALUE_BITS;
export const SIX: number = VALUE_BITS | (1 << MULTIPLIER_SHIFT);
export const TARGET: number = VALUE_BITS | (2 << MULTIPLIER_SHIFT);
export const FILLED: number = VALUE_BITS | (3 << MULTIPLIER_SHIFT);
/** A square whose tile has gone, until its column has fallen. */
export const EMPTY = 0;

const OTHER_KINDS = ["hole", "six", "target", "filled"] as const;

const SQUARES: readonly Square[] = Array.from({ length: 32 }, (_, byte) => {
  const [value, multiplier] = [byte & VALUE_BITS, byte >> MULTIPLIER_SHIFT];
  const other = { kind: OTHER_KINDS[multiplier] ?? "hole", value: 0, multiplier: 0 };
  return Object.freeze(value === VALUE_BITS ? other : { kind: "number", value, multiplier });
});

export function squareOf(byte: number): Square {
  return SQUARES[byte] as Square;
}

export function byteOf({ kind, value, multiplier }: Square): number {
  return kind === "number"
    ? value | (multiplier << MULTIPLIER_SHIFT)
    : VALUE_BITS | (OTHER_KINDS.indexOf(kind) << MULTIPLIER_SHIFT);
}

export function isNumber(byte: number): boolean {
  return (byte & VALUE_BITS) !== VALUE_BITS;
}

/** What these tiles score as a selection: 10 × their number × the product of their multipliers. */
export function pointsOf(tiles: readonly Pick<Square, "multiplier">[]): number {
  return tiles.reduce((points, { multiplier }) => points * multiplier, POINTS_PER_TILE * tiles.length);
}
