import { HERO_HALF_WIDTH, HERO_HEIGHT, TILE_SHIFT } from "./constants.ts";
import type { Log } from "./event.ts";
import { adding, has, ITEMS, keyOf, SPROUTS } from "./spent.ts";
import type { State } from "./state.ts";
import { COIN, MUSHROOM, PERCH, SOLID } from "./terrain.ts";

/** The hero's head has met the row above. It strikes the tile over its middle, or else the one that it caught. */
export function strikeCeiling(state: State, log: Log): void {
  const { terrain } = state;
  const y = ((state.y - HERO_HEIGHT) >> TILE_SHIFT) - 1;
  let x = state.x >> TILE_SHIFT;
  if (!(terrain.at(x, y) & SOLID)) x += (state.x - HERO_HALF_WIDTH) >> TILE_SHIFT < x ? -1 : 1;
  const tile = terrain.at(x, y);
  const gives = (tile & (COIN | MUSHROOM)) !== 0 && spend(state, keyOf(ITEMS, x, y));
  log?.push({ type: "bumped", cell: { x, y }, gave: gives ? (tile & COIN ? "coin" : "mushroom") : null });
  // A mushroom with no room to come out goes straight to the hero.
  if (gives && (tile & COIN || !(terrain.at(x, y - 1) & PERCH))) collect(state, tile, x, y, log);
}

/** The hero's box overlaps this tile. */
export function pickUp(state: State, tile: number, x: number, y: number, log: Log): void {
  if (tile & (COIN | MUSHROOM) && spend(state, keyOf(ITEMS, x, y))) collect(state, tile, x, y, log);
  if (tile & PERCH && has(state.spent, keyOf(ITEMS, x, y + 1)) && spend(state, keyOf(SPROUTS, x, y))) {
    collect(state, MUSHROOM, x, y, log);
  }
}

/** Says whether it was still there. */
function spend(state: State, key: number): boolean {
  if (has(state.spent, key)) return false;
  state.spent = adding(state.spent, key);
  return true;
}

function collect(state: State, tile: number, x: number, y: number, log: Log): void {
  if (tile & COIN) state.coins++;
  else state.shield = true;
  log?.push({ type: "collected", cell: { x, y }, item: tile & COIN ? "coin" : "mushroom" });
}
