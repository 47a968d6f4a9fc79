import type { Cell, WalljLevel } from "@tilecade/level-format";
import type { Random } from "@tilecade/replay";
import type { Bomb } from "../bomb.ts";
import { MAX_TIMER, TICK_RATE } from "../constants.ts";
import { sameCell } from "../geometry.ts";
import { isFree } from "../tiles.ts";
import type { Screening } from "./screen.ts";

/** The same plan without a wait before the first blast, which leaves more room for later timers. */
export function withoutWait(plan: readonly Bomb[]): Bomb[] {
  const wait = Math.min(...plan.map(({ seconds }) => seconds)) - 1;
  return plan.map(({ x, y, seconds }) => ({ x, y, seconds: seconds - wait }));
}

/** A plan with one bomb changed, in the ways that a player would try. */
export function vary(level: WalljLevel, tried: Screening, inReach: readonly Cell[], random: Random): Bomb[] {
  for (;;) {
    const old = random.pick(tried.plan);
    const bomb = changeBomb(old, tried, inReach, random);
    const taken = tried.plan.some((other) => other !== old && sameCell(other, bomb));
    if (isFree(level, bomb.x, bomb.y) && !taken) {
      return withoutWait(tried.plan.map((other) => (other === old ? bomb : other)));
    }
  }
}

function changeBomb(old: Bomb, { left, sightings }: Screening, inReach: readonly Cell[], random: Random): Bomb {
  const near = ({ x, y }: Cell, tiles: number): Cell => ({
    x: x - tiles + random.below(2 * tiles + 1),
    y: y - tiles + random.below(2 * tiles + 1),
  });
  const anyTimer = 1 + random.below(MAX_TIMER);
  const way = random.below(10);
  if (way < 2) return { ...near(old, 1), seconds: old.seconds };
  if (way < 3) return { ...old, seconds: anyTimer };
  if (way < 5 || left.length === 0) return { ...random.pick(inReach), seconds: anyTimer };

  const id = random.pick(left);
  const trail = sightings.filter((sighting) => sighting.id === id);
  if (way < 9) {
    // A relay: go off beside where a piece that was left is by then.
    const sighting = trail.find(({ tick }) => tick === anyTimer * TICK_RATE);
    return sighting ? { ...near(sighting, 3), seconds: anyTimer } : old;
  }
  // A bumper: lie on its trail until it has come by.
  const sighting = trail[random.below(trail.length)];
  return sighting ? { ...near(sighting, 1), seconds: Math.max(anyTimer, Math.ceil(sighting.tick / TICK_RATE)) } : old;
}
