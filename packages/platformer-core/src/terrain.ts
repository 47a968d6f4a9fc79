import type { PlatformerLevel } from "@tilecade/level-format";
import { FLAG_HEIGHT } from "./constants.ts";

// A tile is a byte of these. A block is SOLID together with what it gives.
export const SOLID = 1;
export const ONE_WAY = 2;
export const COIN = 4;
export const MUSHROOM = 8;
export const FLOOR_SPIKES = 16;
export const CEILING_SPIKES = 32;
export const FLAG = 64;
/** The tile on top of a mushroom block, where its mushroom comes out. */
export const PERCH = 128;
export const FLOOR: number = SOLID | ONE_WAY;
export const SPIKES: number = FLOOR_SPIKES | CEILING_SPIKES;

const BYTES = new Uint8Array(128);
for (const [letter, byte] of Object.entries({
  "#": SOLID,
  "=": ONE_WAY,
  "^": FLOOR_SPIKES,
  O: COIN,
  M: MUSHROOM,
  "?": SOLID | COIN,
  "!": SOLID | MUSHROOM,
})) {
  BYTES[letter.charCodeAt(0)] = byte;
}

/** The tiles of a level as they start, shared by all its runs. The sides of the world are walls, and its top is open. */
export class Terrain {
  static readonly #known = new WeakMap<PlatformerLevel, Terrain>();
  readonly level: PlatformerLevel;
  readonly width: number;
  readonly height: number;
  /** By columns, so that a stretch of the level is a stretch of memory. */
  readonly #tiles: Uint8Array;
  /** What is above and below the grid in each column: nothing, or more of a goal. */
  readonly #beyond: Uint8Array;

  static of(level: PlatformerLevel): Terrain {
    const terrain = Terrain.#known.get(level) ?? new Terrain(level);
    Terrain.#known.set(level, terrain);
    return terrain;
  }

  private constructor(level: PlatformerLevel) {
    const { width, height, rows } = level;
    const tiles = new Uint8Array(width * height);
    [this.level, this.width, this.height, this.#tiles, this.#beyond] = [
      level,
      width,
      height,
      tiles,
      new Uint8Array(width),
    ];
    rows.forEach((row, y) => {
      for (let x = 0; x < width; x++) tiles[x * height + y] = BYTES[row.charCodeAt(x)] as number;
    });
    const add = (x: number, y: number, bit: number): void => {
      if (y >= 0 && !(this.at(x, y) & SOLID)) tiles[x * height + y] = this.at(x, y) | bit;
    };
    for (let x = 0; x < width; x++) {
      for (let y = 0; y < height; y++) {
        const tile = tiles[x * height + y];
        if (tile === FLOOR_SPIKES && this.at(x, y - 1) & SOLID && !(this.at(x, y + 1) & FLOOR))
          tiles[x * height + y] = CEILING_SPIKES;
        if (tile === (SOLID | MUSHROOM)) add(x, y - 1, PERCH);
      }
    }
    for (const { x, y } of level.flags) {
      for (let top = y; top > y - FLAG_HEIGHT && !(this.at(x, top) & FLOOR); top--) add(x, top, FLAG);
      if (level.goal === "flag" || this.#beyond[x]) continue;
      this.#beyond[x] = FLAG;
      for (let row = 0; row < height; row++) add(x, row, FLAG);
    }
  }

  at(x: number, y: number): number {
    if (x < 0 || x >= this.width) return SOLID;
    return (y < 0 || y >= this.height ? this.#beyond[x] : this.#tiles[x * this.height + y]) as number;
  }
}
