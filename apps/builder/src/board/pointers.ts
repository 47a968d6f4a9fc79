import type { Cell } from "@tilecade/level-format";
import type { Hand } from "../editor/hand.ts";
import type { Workpiece } from "../editor/workpiece.ts";
import { boundsOf, contains } from "../grid/grid.ts";
import type { Bench, Draft } from "../kits/kit.ts";
import type { Lens } from "./lens.ts";

const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];
const LINE_PIXELS = 32;

/** What a board is made of. */
export interface Easel {
  readonly work: Workpiece;
  readonly hand: Hand;
  readonly lens: Lens;
  readonly bench: Bench<Draft>;
}

/** One pointer paints. Two fingers, the middle button and the wheel pan and zoom, and the right button erases. */
export class Pointers {
  readonly #easel: Easel;
  readonly #down = new Map<number, Cell>();
  #panning = false;

  constructor(easel: Easel) {
    this.#easel = easel;
  }

  /** Says whether the board must be drawn again. */
  handle(event: PointerEvent, at: Cell): boolean {
    const { hand, lens, work } = this.#easel;
    const point = lens.toGrid(at);
    const cell = { x: Math.floor(point.x), y: Math.floor(point.y) };
    if (event.type === "pointerdown") this.#press(event, at, point, cell);
    else if (event.type !== "pointermove") {
      this.#down.delete(event.pointerId);
      if (event.type === "pointerup") hand.release();
      else hand.cancel();
    } else if (this.#panning && this.#down.has(event.pointerId)) this.#drag(event.pointerId, at);
    else {
      if (this.#down.has(event.pointerId)) this.#down.set(event.pointerId, at);
      return (hand.isDown || contains(boundsOf(work.draft), cell)) && hand.move(cell);
    }
    return true;
  }

  wheel(event: WheelEvent, at: Cell): void {
    const { lens, work } = this.#easel;
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS;
    const [x, y] = [-event.deltaX * unit, -event.deltaY * unit];
    const bounds = boundsOf(work.draft);
    const onlyWide = bounds.bottom * lens.tile <= lens.height && bounds.right * lens.tile > lens.width;
    if (event.ctrlKey || event.metaKey) lens.zoom(Math.exp(Math.max(-30, Math.min(30, y)) / 130), at);
    else lens.pan(event.shiftKey || onlyWide ? { x: x + y, y: 0 } : { x, y }, bounds);
  }

  #press(event: PointerEvent, at: Cell, point: Cell, cell: Cell): void {
    const { hand, lens, bench } = this.#easel;
    this.#down.set(event.pointerId, at);
    this.#panning = this.#down.size > 1 || event.button === MIDDLE_BUTTON || hand.tool === "pan";
    hand.cancel();
    // A finger has no other way to put the cursor somewhere without painting.
    if (hand.tool === "pan") hand.move(cell);
    if (this.#panning) return;
    hand.press(cell, event.button === RIGHT_BUTTON ? "erase" : (bench.grab?.(point, 1 / lens.tile) ?? hand.tool));
  }

  #drag(id: number, to: Cell): void {
    const { lens, work } = this.#easel;
    const from = this.#down.get(id) ?? to;
    const [, other] = [...this.#down].find(([otherId]) => otherId !== id) ?? [];
    this.#down.set(id, to);
    if (!other) return lens.pan({ x: to.x - from.x, y: to.y - from.y }, boundsOf(work.draft));
    const apart = (finger: Cell): number => Math.max(1, Math.hypot(finger.x - other.x, finger.y - other.y));
    lens.pan({ x: (to.x - from.x) / 2, y: (to.y - from.y) / 2 }, boundsOf(work.draft));
    lens.zoom(apart(to) / apart(from), { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
  }
}
