import type { Random } from "@tilecade/replay";
import { MOST_REDEALS } from "./constants.ts";
import type { SixesEvent } from "./event.ts";
import { DRAW_RANGE, type Layout, type Stretch } from "./layout.ts";
import { hasPair, SelectionFinder } from "./selections.ts";
import { EMPTY, FILLED, isNumber, MULTIPLIER_SHIFT, SIX, squareOf, TARGET } from "./square.ts";

/** Where events go. A solver passes none, and saves making them. */
export type Log = SixesEvent[] | undefined;

const probe = /* @__PURE__ */ new SelectionFinder();

/** The tiles, and how they fall and are dealt. The order of its random draws is part of the rules. */
export class Board {
  readonly layout: Layout;
  readonly tiles: Uint8Array;
  random: Random;

  constructor(layout: Layout, tiles: Uint8Array, random: Random) {
    this.layout = layout;
    this.tiles = tiles;
    this.random = random;
  }

  /** Takes tiles away. Then each column that lost one, from the left, falls and is refilled from the bottom up. */
  take(squares: readonly number[], log: Log): void {
    let columns = 0;
    for (const square of squares) {
      this.tiles[square] = EMPTY;
      columns |= 1 << this.layout.cellOf(square).x;
    }
    for (; columns !== 0; columns &= columns - 1) {
      const column = 31 - Math.clz32(columns & -columns);
      for (const stretch of this.layout.stretches[column] as Stretch[]) this.#fall(stretch, log);
    }
  }

  /** Lets each six tile that is directly above an empty target enter it. */
  release(log: Log): void {
    const { layout, tiles } = this;
    for (const target of layout.targets) {
      if (tiles[target] !== TARGET || tiles[target - 1] !== SIX) continue;
      tiles[target] = FILLED;
      log?.push({ type: "released", from: layout.cellOf(target - 1), to: layout.cellOf(target) });
      this.take([target - 1], log);
    }
  }

  /** Puts each tile of `from` on the square at the same place in `to`. */
  rearrange(type: "swapped" | "shuffled", from: readonly number[], to: readonly number[], log: Log): void {
    const { layout, tiles } = this;
    const moved = from.map((square) => tiles[square] as number);
    to.forEach((square, index) => (tiles[square] = moved[index] as number));
    log?.push({
      type,
      moves: to.map((square, index) => ({ from: layout.cellOf(from[index] as number), to: layout.cellOf(square) })),
    });
  }

  shuffle(log: Log): void {
    const to = this.numberSquares();
    const from = [...to];
    for (let last = from.length - 1; last > 0; last--) {
      const other = this.random.below(last + 1);
      [from[last], from[other]] = [from[other] as number, from[last] as number];
    }
    this.rearrange("shuffled", from, to, log);
  }

  dealAll(): void {
    for (const square of this.layout.squares)
      if (isNumber(this.tiles[square] as number)) this.tiles[square] = this.#draw();
  }

  /** Deals a board with no selection anew, and says how often. It is stuck if that is more than `MOST_REDEALS`. */
  revive(log: Log): number {
    const { layout, tiles } = this;
    let deals = 0;
    if (hasPair(tiles, layout.stride)) return 0;
    while (probe.find(tiles, layout.stride, 1) === 0 && ++deals <= MOST_REDEALS) this.dealAll();
    if (deals > 0) {
      log?.push({
        type: "redealt",
        tiles: this.numberSquares().map((square) => ({
          to: layout.cellOf(square),
          tile: squareOf(tiles[square] as number),
        })),
        stuck: deals > MOST_REDEALS,
      });
    }
    return deals;
  }

  numberSquares(): number[] {
    return this.layout.squares.filter((square) => isNumber(this.tiles[square] as number));
  }

  #fall({ top, bottom }: Stretch, log: Log): void {
    const { layout, tiles } = this;
    let to = bottom;
    for (let from = bottom; from >= top; from--) {
      const tile = tiles[from] as number;
      if (tile === EMPTY) continue;
      if (from !== to) {
        tiles[to] = tile;
        log?.push(layout.falls.fell(from, to));
      }
      to--;
    }
    for (const drop = to - top + 1; to >= top; to--) {
      const tile = (tiles[to] = this.#draw());
      log?.push(layout.falls.dealt(to, tile, drop, top));
    }
  }

  #draw(): number {
    const value = pick(this.layout.valueBounds, this.random.below(DRAW_RANGE));
    return value | (pick(this.layout.multiplierBounds, this.random.below(DRAW_RANGE)) << MULTIPLIER_SHIFT);
  }
}

/** Counts the bounds that the draw has passed. It has no branch, since chance would defeat their prediction. */
function pick(bounds: Int32Array, draw: number): number {
  let picked = 1;
  for (let i = 0; i < bounds.length - 1; i++) picked += ((bounds[i] as number) - 1 - draw) >>> 31;
  return picked;
}
