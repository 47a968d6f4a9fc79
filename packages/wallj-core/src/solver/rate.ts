import type { WalljLevel } from "@tilecade/level-format";
import { finish, Random, winRate, type Job, type WinRate } from "@tilecade/replay";
import { randomPlan, tilesInReach } from "./random-plan.ts";
import { playPlan } from "./trial.ts";

/** How a level is rated. */
export interface RateOptions {
  /** How many plans are played. Default 400. */
  readonly tries?: number;
  /** Decides the plans. Default 0. */
  readonly seed?: number;
}

/**
 * How often a random plan wins in the real engine. Its bombs lie on any three tiles from which a blast reaches garbage,
 * with any timers. The lower the share, the less a level can be won by luck.
 */
export function* rate(level: WalljLevel, { tries = 400, seed = 0 }: RateOptions = {}): Job<WinRate> {
  if (!Number.isInteger(tries) || tries < 1) throw new RangeError(`"tries" is a whole number from 1 up, not ${tries}.`);
  const random = Random.seeded(seed);
  const tiles = tilesInReach(level);
  let wins = 0;
  for (let done = 0; done < tries; done++) {
    yield { done, total: tries };
    const replay = finish(playPlan(level, randomPlan(tiles, random), { done: 0, total: Infinity }));
    if (replay.outcome === "won") wins++;
  }
  return winRate(wins, tries);
}
