import { POINTS_PER_TILE, SUM } from "./constants.ts";
import { MULTIPLIER_SHIFT, VALUE_BITS } from "./square.ts";

/** Each selection takes this many numbers in the list: its size, its points, and up to six squares. */
export const RECORD = 8;
const MOST_SQUARES = 18 * 17;

/**
 * Finds every selection once, by Redelmeier's way of counting polyominoes: a piece grows from its first square, and a
 * neighbour that has had its turn stays marked, so that no later branch takes it. All buffers are reused, since bots
 * call this for every board that they consider.
 */
export class SelectionFinder {
  /** The selections of the last search. */
  list: Int32Array = new Int32Array(256 * RECORD);
  #length = 0;
  #most = 0;
  #tiles: Uint8Array = new Uint8Array(0);
  #stride = 0;
  #first = 0;
  readonly #offered = new Uint8Array(MOST_SQUARES);
  readonly #frontier = new Int32Array(4 * SUM + 1);
  readonly #piece = new Int32Array(SUM);

  /** Lists the selections on a board, stopping at about `most`, and gives how many it listed. */
  find(tiles: Uint8Array, stride: number, most = Infinity): number {
    this.#tiles = tiles;
    this.#stride = stride;
    this.#length = 0;
    this.#most = Math.min(most * RECORD, 0x3fff_ffff);
    for (let first = stride; first < tiles.length - stride && this.#length < this.#most; first++) {
      if (((tiles[first] as number) & VALUE_BITS) >= SUM) continue;
      this.#first = first;
      this.#frontier[0] = first;
      this.#grow(0, 1, 0, SUM, 1);
    }
    return this.#length / RECORD;
  }

  /** Tries each square of the frontier from `start` to `end` as the piece's next. */
  #grow(start: number, end: number, size: number, lacking: number, product: number): void {
    const tiles = this.#tiles;
    const frontier = this.#frontier;
    for (let index = start; index < end && this.#length < this.#most; index++) {
      const square = frontier[index] as number;
      const byte = tiles[square] as number;
      const left = lacking - (byte & VALUE_BITS);
      if (left < 0) continue;
      this.#piece[size] = square;
      if (left === 0) {
        this.#emit(size + 1, product * (byte >> MULTIPLIER_SHIFT));
        continue;
      }
      let further = this.#offer(square + 1, left, end);
      further = this.#offer(square + this.#stride, left, further);
      further = this.#offer(square - 1, left, further);
      further = this.#offer(square - this.#stride, left, further);
      if (further > index + 1) this.#grow(index + 1, further, size + 1, left, product * (byte >> MULTIPLIER_SHIFT));
      while (further > end) this.#offered[frontier[--further] as number] = 0;
    }
  }

  #offer(square: number, lacking: number, end: number): number {
    if (square <= this.#first || ((this.#tiles[square] as number) & VALUE_BITS) > lacking || this.#offered[square])
      return end;
    this.#offered[square] = 1;
    this.#frontier[end] = square;
    return end + 1;
  }

  #emit(size: number, product: number): void {
    if (this.#length === this.list.length) {
      const longer = new Int32Array(2 * this.list.length);
      longer.set(this.list);
      this.list = longer;
    }
    const { list } = this;
    const at = this.#length;
    list[at] = size;
    list[at + 1] = POINTS_PER_TILE * size * product;
    for (let i = 0; i < size; i++) list[at + 2 + i] = this.#piece[i] as number;
    this.#length = at + RECORD;
  }
}

/** The squares of the nth selection in a finder's list. */
export function squaresOf(list: Int32Array, index: number): number[] {
  const squares: number[] = [];
  for (let i = 0; i < (list[index * RECORD] as number); i++) squares.push(list[index * RECORD + 2 + i] as number);
  return squares;
}

/** Whether two neighbours add up to six. Nearly every board has such a pair, and this finds one faster than a search. */
export function hasPair(tiles: Uint8Array, stride: number): boolean {
  for (let square = stride; square < tiles.length - stride; square++) {
    const lacking = SUM - ((tiles[square] as number) & VALUE_BITS);
    if (((tiles[square + 1] as number) & VALUE_BITS) === lacking) return true;
    if (((tiles[square + stride] as number) & VALUE_BITS) === lacking) return true;
  }
  return false;
}
