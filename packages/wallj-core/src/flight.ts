import type { Cell, WalljLevel } from "@tilecade/level-format";
import { PHYSICS, RADIUS, TICK_RATE } from "./constants.ts";
import { isSolid } from "./tiles.ts";

/** A piece of garbage, in tiles and tiles per second. */
export interface Mover {
  x: number;
  y: number;
  vx: number;
  vy: number;
  /** False once planck has put it to sleep. */
  awake: boolean;
}

const SECONDS = 1 / TICK_RATE;
/** planck feels a wall from 0.01 tiles beyond the radius, and a disk from the radius itself. */
const WALL_REACH = RADIUS + 0.015;
const DISK_REACH = 2 * RADIUS + 0.005;
/** Twice the speed below which planck counts down to sleep. */
const SLOWEST = 0.02;
/** With more, comparing all pairs costs too much, and some piece is nearly always at a wall anyway. */
const MOST_PIECES = 12;

/** What a tick needs to know of a level, in a form that is quick to read. */
export interface Airspace {
  readonly width: number;
  /** 1 for a wall or can, in reading order. */
  readonly solid: Uint8Array;
  /** The share of its speed that a piece keeps in a tick. */
  readonly kept: number;
}

const airspaces = new WeakMap<WalljLevel, Airspace>();

export function airspaceOf(level: WalljLevel): Airspace {
  const { width, height, physics } = level;
  const airspace = airspaces.get(level) ?? {
    width,
    solid: Uint8Array.from({ length: width * height }, (_, at) =>
      Number(isSolid(level, at % width, Math.floor(at / width))),
    ),
    kept: 1 / (1 + SECONDS * PHYSICS[physics].damping),
  };
  airspaces.set(level, airspace);
  return airspace;
}

/**
 * Does a tick in which nothing can touch anything, with planck's own arithmetic but little of its work. Most ticks are
 * such. Says whether this was one; if not, nothing has changed.
 */
export function flyFreely(airspace: Airspace, pieces: readonly Mover[], bombs: readonly Cell[]): boolean {
  if (pieces.length > MOST_PIECES) return false;
  for (const piece of pieces) if (piece.awake && !isClear(airspace, piece, pieces, bombs)) return false;
  const { kept } = airspace;
  for (const piece of pieces) {
    // planck adds the forces first. There are none, but that turns -0 into 0.
    piece.vx = (piece.vx + 0) * kept;
    piece.vy = (piece.vy + 0) * kept;
    piece.x += SECONDS * piece.vx;
    piece.y += SECONDS * piece.vy;
  }
  return true;
}

function isClear({ width, solid }: Airspace, piece: Mover, pieces: readonly Mover[], bombs: readonly Cell[]): boolean {
  const { x, y, vx, vy } = piece;
  const speedSquared = vx * vx + vy * vy;
  if (speedSquared > 0 && speedSquared < SLOWEST * SLOWEST) return false;
  const dx = SECONDS * vx;
  const dy = SECONDS * vy;
  const left = Math.min(x, x + dx);
  const right = Math.max(x, x + dx);
  const top = Math.min(y, y + dy);
  const bottom = Math.max(y, y + dy);
  for (let column = (left - WALL_REACH) | 0; column < right + WALL_REACH; column++) {
    for (let row = (top - WALL_REACH) | 0; row < bottom + WALL_REACH; row++) {
      if (solid[row * width + column] === 0) continue;
      const isBeside = (right >= column && left <= column + 1) || (bottom >= row && top <= row + 1);
      if (isBeside || comesNear(x - column - Number(x > column), y - row - Number(y > row), dx, dy, WALL_REACH))
        return false;
    }
  }
  for (const bomb of bombs) if (comesNear(x - bomb.x - 0.5, y - bomb.y - 0.5, dx, dy, DISK_REACH)) return false;
  for (const other of pieces) {
    if (
      other !== piece &&
      comesNear(x - other.x, y - other.y, dx - SECONDS * other.vx, dy - SECONDS * other.vy, DISK_REACH)
    )
      return false;
  }
  return true;
}

/** Whether a centre at (x, y) from a point gets within reach of that while moving by (dx, dy). */
function comesNear(x: number, y: number, dx: number, dy: number, reach: number): boolean {
  const closing = -(x * dx + y * dy);
  const share = closing > 0 ? Math.min(1, closing / (dx * dx + dy * dy)) : 0;
  const nearX = x + share * dx;
  const nearY = y + share * dy;
  return nearX * nearX + nearY * nearY < reach * reach;
}
