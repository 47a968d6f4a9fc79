import * as rules from "./constants.ts";
import { ID, RECORD, X, Y } from "./dragons.ts";
import type { Log, LossReason } from "./event.ts";
import { pickUp } from "./items.ts";
import { launch, moveHero } from "./movement.ts";
import type { State } from "./state.ts";
import { FLAG, FLOOR_SPIKES, ONE_WAY, SPIKES } from "./terrain.ts";

const { DRAGON_HALF_WIDTH, DRAGON_HEIGHT, DRAGON_LOWER_HEIGHT, HERO_HALF_WIDTH, HERO_HEIGHT, PIXEL, TILE, TILE_SHIFT } =
  rules;

/** One tick of a run that is playing: the hero moves, the dragons move, and then come the flag, stomps and hits. */
export function tick(state: State, log: Log): void {
  const feetBefore = state.y;
  state.ticks++;
  if (state.safeTicks > 0) state.safeTicks--;
  moveHero(state, log);
  state.dragons.tick(state.terrain, state.x, state.y);
  const touched = touchTiles(state, log);
  if (touched & FLAG) {
    state.status = "won";
    log?.push({ type: "won" });
    return;
  }
  if (state.y > feetBefore) stomp(state, feetBefore, log);
  if (state.safeTicks === 0) takeHits(state, touched, log);
  if (state.health === 0) lose(state, "health", log);
  else if (state.y - HERO_HEIGHT >= state.terrain.height * TILE) lose(state, "pit", log);
}

/** Picks up what the hero overlaps, and gives the bits of the flag and the spikes that it touches. */
function touchTiles(state: State, log: Log): number {
  const { x, y, terrain } = state;
  let touched = 0;
  for (let column = (x - HERO_HALF_WIDTH) >> TILE_SHIFT; column <= (x + HERO_HALF_WIDTH - 1) >> TILE_SHIFT; column++) {
    for (let row = (y - HERO_HEIGHT) >> TILE_SHIFT; row <= (y - 1) >> TILE_SHIFT; row++) {
      const tile = terrain.at(column, row);
      if (tile <= ONE_WAY) continue;
      pickUp(state, tile, column, row, log);
      touched |= tile & FLAG;
      // Spikes fill the half of their tile that they stand on or hang from.
      const base = row * TILE + (tile & FLOOR_SPIKES ? TILE : TILE / 2);
      if (tile & SPIKES && isHit(state, column * TILE + TILE / 2, base, TILE / 2, TILE / 2)) touched |= SPIKES;
    }
  }
  return touched;
}

/** The feet have come down from `feetBefore`. Their whole path counts, so that no fall is too fast to stomp. */
function stomp(state: State, feetBefore: number, log: Log): void {
  const { near } = state.dragons;
  for (let at = near.length - RECORD; at >= 0; at -= RECORD) {
    const x = near[at + X] as number;
    const y = near[at + Y] as number;
    if (Math.abs(x - state.x) >= HERO_HALF_WIDTH + DRAGON_HALF_WIDTH) continue;
    const dragon = near[at + ID] as number;
    if (state.y <= y - DRAGON_HEIGHT || feetBefore > y - DRAGON_LOWER_HEIGHT || isSpiked(state, dragon)) continue;
    state.dragons.remove(at);
    launch(state);
    log?.push({ type: "stomped", dragon, at: { x: x / TILE, y: y / TILE } });
  }
}

function takeHits(state: State, touched: number, log: Log): void {
  const { near } = state.dragons;
  for (let at = near.length - RECORD; at >= 0; at -= RECORD) {
    const x = near[at + X] as number;
    if (Math.abs(x - state.x) >= TILE) continue;
    const y = near[at + Y] as number;
    const dragon = near[at + ID] as number;
    if (!isHit(state, x, y, DRAGON_HALF_WIDTH, isSpiked(state, dragon) ? DRAGON_HEIGHT : DRAGON_LOWER_HEIGHT)) continue;
    state.dragons.remove(at);
    hurt(state, dragon, x, y, log);
  }
  if (!(touched & SPIKES)) return;
  state.safeTicks = rules.SAFE_TICKS;
  hurt(state, null, state.x, state.y, log);
}

/** Whether the hero's box, a pixel smaller on each side, overlaps the box that stands at this place. */
function isHit(state: State, x: number, y: number, half: number, height: number): boolean {
  return (
    Math.abs(x - state.x) < HERO_HALF_WIDTH - PIXEL + half &&
    state.y - PIXEL > y - height &&
    state.y - HERO_HEIGHT + PIXEL < y
  );
}

function isSpiked({ terrain }: State, dragon: number): boolean {
  return terrain.level.dragons[dragon]?.kind === "spiked";
}

function hurt(state: State, dragon: number | null, x: number, y: number, log: Log): void {
  log?.push({ type: "hurt", dragon, at: { x: x / TILE, y: y / TILE }, cost: state.shield ? "shield" : "health" });
  if (state.shield) state.shield = false;
  else if (state.health > 0) state.health--;
}

function lose(state: State, reason: LossReason, log: Log): void {
  state.status = "lost";
  state.lossReason = reason;
  log?.push({ type: "lost", reason });
}
