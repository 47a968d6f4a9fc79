import type { Cell, Special } from "@tilecade/level-format";
import type { Square } from "@tilecade/sixes-core";
import type { SixesTable } from "./table.ts";

const SUM = 6;

export const sameCell = (a: Cell | undefined, b: Cell | undefined): boolean => a?.x === b?.x && a?.y === b?.y;
export const touching = (a: Cell, b: Cell): boolean => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1;

/** Turns presses on squares into actions. Dragging, tapping and the keyboard all come down to press, enter and release. */
export class Picker {
  /** In the order of picking. Each but the first touches an earlier one. */
  cells: Cell[] = [];
  /** The special move that waits for its tiles. */
  aiming: "swap" | "remove" | undefined;
  readonly #table: SixesTable;
  /** A picked tile that was pressed: letting go drops it, and dragging goes on from it. */
  #pressedAgain: Cell | undefined;

  constructor(table: SixesTable) {
    this.#table = table;
    table.listen(({ type }) => type !== "refused" && this.clear());
  }

  get tiles(): Square[] {
    return this.cells.flatMap((cell) => this.#squareAt(cell) ?? []);
  }

  get sum(): number {
    return this.tiles.reduce((sum, { value }) => sum + value, 0);
  }

  has(cell: Cell): boolean {
    return this.cells.some((picked) => sameCell(picked, cell));
  }

  clear(): void {
    this.cells = [];
    this.aiming = this.#pressedAgain = undefined;
  }

  /** Uses a special move, or starts or cancels the aiming of one. */
  use(special: Special): void {
    const cancels = this.aiming === special;
    this.clear();
    if (special === "reset" || special === "xstacy") this.#table.act({ type: special });
    else if (this.#table.view.specials[special] === 0) this.#table.refuse("None of these is left.");
    else if (!cancels) this.aiming = special;
  }

  press(cell: Cell): void {
    const square = this.#squareAt(cell);
    if (this.has(cell)) this.#pressedAgain = cell;
    else if (square?.kind === "six")
      this.#table.refuse("A 6 T cannot be picked. Clear the tiles under it, and it falls.");
    else if (square?.kind !== "number") this.cells = [];
    else if (this.aiming) this.cells.push(cell);
    else if (square.value === SUM) this.#table.refuse("A 6 fits in no selection: it takes two tiles or more.");
    else if (this.#fits(cell)) this.cells.push(cell);
    else this.cells = [cell];
  }

  /** The pointer, held down, has come to this square. */
  enter(cell: Cell): void {
    if (sameCell(cell, this.#pressedAgain) || this.cells.length === 0) return;
    const goesBack = sameCell(cell, this.cells.at(-2)) && !this.#pressedAgain;
    this.#pressedAgain = undefined;
    if (this.aiming) {
      if (this.aiming === "swap" && this.#squareAt(cell)?.kind === "number")
        this.cells.splice(1, 1, ...(sameCell(cell, this.cells[0]) ? [] : [cell]));
    } else if (goesBack) this.cells.pop();
    else if (!this.has(cell) && this.#fits(cell)) this.cells.push(cell);
  }

  release(): void {
    if (this.#pressedAgain) this.#drop(this.#pressedAgain);
    this.#pressedAgain = undefined;
    const [a, b] = this.cells;
    if (this.aiming === "remove" && a) this.#table.act({ type: "remove", cell: a });
    else if (this.aiming === "swap" && a && b) this.#table.act({ type: "swap", a, b });
    else if (!this.aiming && this.sum === SUM) this.#table.act({ type: "select", cells: this.cells });
  }

  #fits(cell: Cell): boolean {
    const square = this.#squareAt(cell);
    return (
      square?.kind === "number" && this.sum + square.value <= SUM && this.cells.some((picked) => touching(picked, cell))
    );
  }

  /** Drops a tile, and those that hung on it. */
  #drop(dropped: Cell): void {
    const kept: Cell[] = [];
    for (const cell of this.cells) {
      if (!sameCell(cell, dropped) && (kept.length === 0 || kept.some((other) => touching(other, cell))))
        kept.push(cell);
    }
    this.cells = kept;
  }

  #squareAt({ x, y }: Cell): Square | undefined {
    return this.#table.view.board[y]?.[x];
  }
}
