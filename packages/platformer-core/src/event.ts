import type { Cell } from "@tilecade/level-format";

/** A place in tiles, from the top left of the level. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Why a run was lost: the hero's health ran out, or the hero fell out of the world. */
export type LossReason = "health" | "pit";

/** What happened in a tick. */
export type PlatformerEvent =
  | { readonly type: "jumped" }
  /** `speed` is in tiles a second. */
  | { readonly type: "landed"; readonly speed: number }
  /** The hero's head met a tile. A block that gave something has `gave`. */
  | { readonly type: "bumped"; readonly cell: Cell; readonly gave: "coin" | "mushroom" | null }
  | { readonly type: "collected"; readonly cell: Cell; readonly item: "coin" | "mushroom" }
  /** The dragon is removed, and the hero bounces. `at` is the middle of its feet. */
  | { readonly type: "stomped"; readonly dragon: number; readonly at: Point }
  /** `dragon` is the one that hit and is removed, or null for spikes. */
  | { readonly type: "hurt"; readonly dragon: number | null; readonly at: Point; readonly cost: "shield" | "health" }
  | { readonly type: "won" }
  | { readonly type: "lost"; readonly reason: LossReason };

/** Where events go. A solver passes none, and saves making them. */
export type Log = PlatformerEvent[] | undefined;
