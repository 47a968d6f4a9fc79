import type { WalljLevel } from "@tilecade/level-format";
import { finish, Random, winRate, type Job, type RateOptions, type WinRate } from "@tilecade/replay";
import { triesOf } from "@tilecade/replay/internal";
import { randomPlan, tilesInReach } from "./random-plan.ts";
import { playPlan } from "./trial.ts";

/** How often random plans won a level. */
export type WalljRating = WinRate;

/**
 * How often a random plan wins in the real engine. Its bombs lie on any three tiles from which a blast reaches garbage,
 * with any timers. The lower the share, the less a level can be won by luck. It tries 400 by default.
 */
export function* rate(level: WalljLevel, options: RateOptions = {}): Job<WalljRating> {
  const tries = triesOf(options, 400);
  const random = Random.seeded(options.seed ?? 0);
  const tiles = tilesInReach(level);
  let wins = 0;
  for (let done = 0; done < tries; done++) {
    yield { done, total: tries };
    const replay = finish(playPlan(level, randomPlan(tiles, random), { done: 0, total: Infinity }));
    if (replay.outcome === "won") wins++;
  }
  return winRate(wins, tries);
}
