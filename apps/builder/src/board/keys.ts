import type { Cell } from "@tilecade/level-format";
import { ARROW_STEPS } from "@tilecade/ui";
import { boundsOf } from "../grid/grid.ts";
import type { Easel } from "./pointers.ts";

/** Arrows move the cursor, Space paints, and arrows with Shift drag. */
export class Keys {
  readonly #easel: Easel;
  /** Whether Shift started the stroke, so that letting go of it ends it. */
  #shifting = false;

  constructor(easel: Easel) {
    this.#easel = easel;
  }

  /** Says whether it used the key. */
  handle(event: KeyboardEvent): boolean {
    const { hand, lens, work } = this.#easel;
    if (event.type === "keyup") return event.key === "Shift" && this.#endShift();
    const arrow = ARROW_STEPS[event.key.toLowerCase()];
    if (event.ctrlKey || event.metaKey || event.altKey || (!arrow && event.key !== " " && event.key !== "Enter"))
      return false;
    const middle = lens.toGrid({ x: lens.width / 2, y: lens.height / 2 });
    const { cursor } = hand;
    if (!cursor) hand.move({ x: Math.floor(middle.x), y: Math.floor(middle.y) });
    else if (arrow) {
      if (event.shiftKey && !hand.isDown) hand.press(cursor);
      this.#shifting = event.shiftKey;
      hand.move({ x: cursor.x + arrow.x, y: cursor.y + arrow.y });
    } else if (!event.repeat) this.#tap(cursor);
    if (hand.cursor) lens.reveal(hand.cursor, boundsOf(work.draft), 2);
    return true;
  }

  /** A tool with two ends takes one press for each. */
  #tap(cursor: Cell): void {
    const { hand } = this.#easel;
    if (hand.isDown) return hand.release();
    hand.press(cursor);
    if (!["line", "rectangle", "select"].includes(hand.tool)) hand.release();
  }

  #endShift(): boolean {
    if (!this.#shifting) return false;
    this.#shifting = false;
    this.#easel.hand.release();
    return true;
  }
}
