import type { Cell, WalljLevel } from "@tilecade/level-format";
import type { Random } from "@tilecade/replay";
import { pushOf } from "../blast.ts";
import type { Bomb } from "../bomb.ts";
import { BOMB_COUNT, MAX_TIMER } from "../constants.ts";
import { sameCell } from "../geometry.ts";
import { cellsWhere, isFree } from "../tiles.ts";

/** The free tiles from which a blast reaches garbage where it starts; all free tiles if those are too few for a plan. */
export function tilesInReach(level: WalljLevel): Cell[] {
  const free = cellsWhere(level, isFree);
  const inReach = free.filter((cell) => level.garbage.some(({ x, y }) => pushOf(level, cell, [], x + 0.5, y + 0.5)));
  return inReach.length >= BOMB_COUNT ? inReach : free;
}

/** Three bombs on different tiles out of those given, with any timers. */
export function randomPlan(tiles: readonly Cell[], random: Random): Bomb[] {
  const plan: Bomb[] = [];
  while (plan.length < BOMB_COUNT) {
    const { x, y } = random.pick(tiles);
    if (!plan.some((bomb) => sameCell(bomb, { x, y }))) plan.push({ x, y, seconds: 1 + random.below(MAX_TIMER) });
  }
  return plan;
}
