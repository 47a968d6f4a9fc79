import type { Cell } from "@tilecade/level-format";
import type { SixesEvent } from "./event.ts";
import { squareOf } from "./square.ts";

/** No action takes more than six tiles from a column. */
const DROPS = 7;
const BYTES = 32;

/**
 * The events of tiles that fall, which are most of all events. Each is made once for a level and frozen, since making them
 * anew would be a third of the cost of an action.
 */
export class Falls {
  readonly #cells: readonly Cell[];
  readonly #fell: (SixesEvent | undefined)[];
  readonly #dealt: ((SixesEvent | undefined)[] | undefined)[];

  constructor(cells: readonly Cell[]) {
    this.#cells = cells;
    this.#fell = new Array<undefined>(cells.length * DROPS).fill(undefined);
    this.#dealt = new Array<undefined>(cells.length * DROPS).fill(undefined);
  }

  fell(from: number, to: number): SixesEvent {
    return (this.#fell[from * DROPS + to - from] ??= Object.freeze({
      type: "fell",
      from: this.#cells[from] as Cell,
      to: this.#cells[to] as Cell,
    }));
  }

  /** `top` is the first square of the stretch. */
  dealt(to: number, tile: number, drop: number, top: number): SixesEvent {
    const byTile = (this.#dealt[to * DROPS + drop] ??= new Array<undefined>(BYTES).fill(undefined));
    return (byTile[tile] ??= Object.freeze({
      type: "dealt",
      to: this.#cells[to] as Cell,
      tile: squareOf(tile),
      drop,
      top: (this.#cells[top] as Cell).y,
    }));
  }
}
