import type { Status } from "@tilecade/replay";
import { JUMP } from "./action.ts";
import { GRACE_TICKS, HEALTH, TILE, TILE_SHIFT } from "./constants.ts";
import { Dragons } from "./dragons.ts";
import type { LossReason } from "./event.ts";
import type { Spent } from "./spent.ts";
import { FLOOR, type Terrain } from "./terrain.ts";

/** A run's whole state. The hero's place is the middle of its feet. */
export class State {
  readonly terrain: Terrain;
  readonly dragons: Dragons;
  spent: Spent = undefined;
  status: Status = "playing";
  lossReason: LossReason | null = null;
  ticks = 0;
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  /** -1 for left and 1 for right. */
  facing = 1;
  grounded = false;
  /** The buttons, as bits. */
  held = 0;
  /** For how many more ticks the hero can jump, and a press of the jump button is kept. */
  footing = 0;
  jumpWish = 0;
  safeTicks = 0;
  health = HEALTH;
  shield = false;
  coins = 0;

  private constructor(terrain: Terrain, dragons: Dragons) {
    this.terrain = terrain;
    this.dragons = dragons;
  }

  static start(terrain: Terrain): State {
    const { start } = terrain.level;
    const x = start.x * TILE + TILE / 2;
    const state = new State(terrain, Dragons.start(terrain, x));
    state.x = x;
    state.y = (start.y + 1) * TILE;
    state.grounded = (terrain.at(start.x, state.y >> TILE_SHIFT) & FLOOR) !== 0;
    state.footing = state.grounded ? GRACE_TICKS : 0;
    return state;
  }

  /** Field by field, which is several times as fast as `Object.assign`. */
  clone(): State {
    const copy = new State(this.terrain, this.dragons.clone());
    copy.spent = this.spent;
    copy.status = this.status;
    copy.lossReason = this.lossReason;
    copy.ticks = this.ticks;
    copy.x = this.x;
    copy.y = this.y;
    copy.vx = this.vx;
    copy.vy = this.vy;
    copy.facing = this.facing;
    copy.grounded = this.grounded;
    copy.held = this.held;
    copy.footing = this.footing;
    copy.jumpWish = this.jumpWish;
    copy.safeTicks = this.safeTicks;
    copy.health = this.health;
    copy.shield = this.shield;
    copy.coins = this.coins;
    return copy;
  }

  hold(buttons: number): void {
    if (buttons & ~this.held & JUMP) this.jumpWish = GRACE_TICKS + 1;
    this.held = buttons;
  }
}
