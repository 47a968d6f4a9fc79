import type { Cell, SixesLevel } from "@tilecade/level-format";
import { Falls } from "./falls.ts";
import { HOLE, SIX, TARGET, EMPTY } from "./square.ts";

/** A run of squares in one column between holes, targets and the edges. Its tiles fall and are refilled by themselves. */
export interface Stretch {
  readonly top: number;
  readonly bottom: number;
}

/** Frequencies are whole millionths. */
export const DRAW_RANGE = 1_000_000;
const BYTES: Readonly<Record<string, number>> = { N: EMPTY, S: SIX, T: TARGET };

/**
 * What never changes in a level, shared by all its runs. A square is an index into columns laid end to end, with a hole
 * between them and a column of holes on either side: the square below is at +1, and no neighbour needs a bounds check.
 */
export class Layout {
  static readonly #known = new WeakMap<SixesLevel, Layout>();
  readonly level: SixesLevel;
  /** From one column to the next. */
  readonly stride: number;
  /** The board before the deal. */
  readonly blank: Uint8Array;
  readonly cells: readonly Cell[];
  /** The squares that hold tiles, by columns from the left and in each from the top. */
  readonly squares: readonly number[];
  /** For each column, from the bottom up. */
  readonly stretches: readonly (readonly Stretch[])[];
  readonly targets: readonly number[];
  readonly falls: Falls;
  /** The level's own are frozen, and so slow to read. */
  readonly thresholds: readonly [number, number, number];
  /** A draw below a million gives the first value, or multiplier, whose bound is above it. */
  readonly valueBounds: Int32Array;
  readonly multiplierBounds: Int32Array;

  static of(level: SixesLevel): Layout {
    const layout = Layout.#known.get(level) ?? new Layout(level);
    Layout.#known.set(level, layout);
    return layout;
  }

  private constructor(level: SixesLevel) {
    const stride = level.height + 1;
    this.level = level;
    this.stride = stride;
    this.cells = Array.from({ length: (level.width + 2) * stride }, (_, square) =>
      Object.freeze({ x: Math.floor(square / stride) - 1, y: square % stride }),
    );
    this.blank = Uint8Array.from(this.cells, ({ x, y }) => BYTES[level.rows[y]?.[x] ?? "U"] ?? HOLE);
    const all = Array.from(this.blank.keys());
    const holdsTile = (square: number): boolean => this.blank[square] === EMPTY || this.blank[square] === SIX;
    this.squares = all.filter(holdsTile);
    this.targets = all.filter((square) => this.blank[square] === TARGET);

    const stretches = Array.from({ length: level.width }, (): Stretch[] => []);
    for (const top of this.squares.filter((square) => !holdsTile(square - 1))) {
      let bottom = top;
      while (holdsTile(bottom + 1)) bottom++;
      stretches[this.cellOf(top).x]?.unshift({ top, bottom });
    }
    this.stretches = stretches;
    this.falls = new Falls(this.cells);
    this.thresholds = [...level.thresholds];
    this.valueBounds = boundsOf(level.tileFrequencies);
    this.multiplierBounds = boundsOf(level.multiplierFrequencies);
  }

  cellOf(square: number): Cell {
    return this.cells[square] as Cell;
  }

  /** A cell that is not on the board gives a hole. */
  squareAt({ x, y }: Cell): number {
    const inside = (x | 0) === x && (y | 0) === y && x >= 0 && y >= 0 && x < this.level.width && y < this.level.height;
    return inside ? (x + 1) * this.stride + y : 0;
  }

  areNeighbours(a: number, b: number): boolean {
    const gap = Math.abs(a - b);
    return gap === 1 || gap === this.stride;
  }
}

function boundsOf(frequencies: readonly number[]): Int32Array {
  let sum = 0;
  return Int32Array.from(frequencies, (frequency) => (sum += Math.round(frequency * DRAW_RANGE)));
}
