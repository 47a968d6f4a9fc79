import type { Cell } from "@tilecade/level-format";
import type { Bomb } from "../bomb.ts";
import { MAX_TIMER } from "../constants.ts";

const TIMERS = Array.from({ length: MAX_TIMER }, (_, index) => index + 1);

/** Waiting before the first blast only uses up time, so some timer is 1. */
function timings(): (readonly [number, number, number])[] {
  const all = TIMERS.flatMap((a) => TIMERS.flatMap((b) => TIMERS.map((c) => [a, b, c] as const)));
  return all.filter((timers) => timers.includes(1));
}

export function countPlans(tiles: number): number {
  return ((tiles * (tiles - 1) * (tiles - 2)) / 6) * timings().length;
}

/** Every plan on these tiles that could win where none of the others does. */
export function* everyPlan(tiles: readonly Cell[]): Generator<Bomb[], void, undefined> {
  for (const [a, b, c] of timings()) {
    for (const [i, first] of tiles.entries()) {
      for (const [j, second] of tiles.slice(0, i).entries()) {
        for (const third of tiles.slice(0, j)) {
          yield [
            { ...first, seconds: a },
            { ...second, seconds: b },
            { ...third, seconds: c },
          ];
        }
      }
    }
  }
}
