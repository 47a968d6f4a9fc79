import { Hand } from "../editor/hand.ts";
import { Workpiece } from "../editor/workpiece.ts";

export function cellOf(place) {
  const [x, y] = place.split(",").map(Number);
  return { x, y };
}

/** An open level with these rows, and a hand that draws on it. Places are written as in a replay: `3,4`. */
export function deskWith(kit, rows = kit.blank().rows, rest = {}) {
  const work = new Workpiece(kit, { ...kit.blank(), rows, ...rest });
  const hand = new Hand(work);
  const stroke = (tool, places, tile) => {
    if (tile) hand.dip(kit.brushes.find((brush) => brush.tile === tile));
    hand.take(tool);
    const [first, ...others] = places.split(" ").map(cellOf);
    hand.press(first);
    for (const cell of others) hand.move(cell);
    hand.release();
    return work.draft.rows;
  };
  return { work, hand, stroke };
}
