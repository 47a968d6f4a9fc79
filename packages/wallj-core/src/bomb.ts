import type { Cell } from "@tilecade/level-format";
import { inReadingOrder } from "./geometry.ts";

/** A bomb on a tile. */
export interface Bomb extends Cell {
  /** Its timer: a whole number of seconds from 1 to 9. */
  readonly seconds: number;
}

/** Bombs with equal timers go off in reading order. The order matters, since a bomb shelters until it has gone. */
export function inFiringOrder(a: Bomb, b: Bomb): number {
  return a.seconds - b.seconds || inReadingOrder(a, b);
}
