import type { Cell, DragonStart } from "@tilecade/level-format";
import type { Status } from "@tilecade/replay";
import type { Button } from "./action.ts";
import type { LossReason, Point } from "./event.ts";

/** The hero, whose place is the middle of its feet. Its box is 0.5 tiles wide and 0.75 high. */
export interface Hero extends Point {
  /** In tiles a second, to the right and down. */
  readonly vx: number;
  readonly vy: number;
  readonly facing: "left" | "right";
  readonly grounded: boolean;
  /** How much longer nothing hurts it, after a hit by spikes. */
  readonly safeTicks: number;
}

/** A dragon, whose place is the middle of its feet. Its box is 0.75 tiles wide and 0.875 high. */
export interface Dragon extends Point {
  /** Its index in the level's `dragons`. */
  readonly id: number;
  readonly kind: DragonStart["kind"];
  readonly facing: "left" | "right";
}

/** What a player sees of a Dragon Dash run. The lists hold what is within 24 tiles; all else is as the level has it. */
export interface PlatformerView {
  readonly status: Status;
  /** Null unless the run is lost. */
  readonly lossReason: LossReason | null;
  readonly hero: Hero;
  readonly health: number;
  readonly shield: boolean;
  readonly coins: number;
  readonly held: readonly Button[];
  /** In the order of their ids. */
  readonly dragons: readonly Dragon[];
  /** The coins and mushrooms that are gone, and the blocks that have been struck. */
  readonly spent: readonly Cell[];
  /** The mushrooms that blocks have given, and that wait on top of them. */
  readonly sprouted: readonly Cell[];
}
