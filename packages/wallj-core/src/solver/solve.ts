import type { WalljLevel } from "@tilecade/level-format";
import { Random, type Job, type Replay, type SolveOptions, type Verdict } from "@tilecade/replay";
import { budgetOf } from "@tilecade/replay/internal";
import type { Bomb } from "../bomb.ts";
import { PHYSICS, TICK_RATE } from "../constants.ts";
import { cellsWhere, isFree } from "../tiles.ts";
import { countPlans, everyPlan } from "./every-plan.ts";
import { randomPlan, tilesInReach } from "./random-plan.ts";
import { Screen, type Screening } from "./screen.ts";
import { playPlan, type Budget } from "./trial.ts";
import { vary, withoutWait } from "./vary.ts";

/** Short wins are looked for first: they are cheap to find, to confirm and to watch. */
const FIRST_HORIZON = 12 * TICK_RATE;
/** A climb ends after this many plans that were no better, or this much work. */
const PATIENCE = 250;
const STEPS_PER_CLIMB = 40_000;
/** A plan that is up to this much worse is followed all the same, to get off a plateau. */
const TOLERANCE = 0.1;
/** Roughly what a plan costs in the real engine, to judge whether all of them can be played. */
const STEPS_PER_PLAN = 500;

/**
 * Looks for a winning plan. The budget counts ticks of one piece of garbage in the real engine, where a tick in the
 * solver's rough model counts as a hundredth.
 */
export function* solve(level: WalljLevel, options: SolveOptions = {}): Job<Verdict> {
  const budget = budgetOf(options);
  const search = new Search(level, { done: 0, total: budget }, Random.seeded(options.seed ?? 0));
  const free = cellsWhere(level, isFree);
  const planCount = countPlans(free.length);
  // Only playing every plan shows that none wins. Reasons from geometry are unsound: bounces off a bomb grow a rounding
  // error until even garbage in a straight corridor hits its sides.
  const tiny = planCount * STEPS_PER_PLAN <= budget;
  let replay = yield* search.climbUntil(tiny ? Math.min(budget / 10, planCount * STEPS_PER_PLAN) : budget);
  if (!replay && tiny) {
    for (const plan of everyPlan(free)) {
      replay = yield* search.confirm(plan);
      if (replay || search.spent) break;
    }
    if (!replay && !search.spent) {
      return { verdict: "impossible", reason: `All ${planCount} different plans were played, and none wins.` };
    }
  }
  return replay ? { verdict: "solved", replay } : search.giveUp();
}

/** Hill climbing from random plans in the sketch. The real engine has the last word on each win. */
class Search {
  readonly #level: WalljLevel;
  readonly #budget: Budget;
  readonly #random: Random;
  readonly #screen: Screen;
  readonly #played = new Set<string>();
  #screened = 0;
  #best: Screening | undefined;

  constructor(level: WalljLevel, budget: Budget, random: Random) {
    this.#level = level;
    this.#budget = budget;
    this.#random = random;
    this.#screen = new Screen(level, budget);
  }

  get spent(): boolean {
    return this.#budget.done >= this.#budget.total;
  }

  *climbUntil(steps: number): Job<Replay | undefined> {
    const { timeLimit } = PHYSICS[this.#level.physics];
    const inReach = tilesInReach(this.#level);
    for (let horizon = FIRST_HORIZON; this.#budget.done < steps; horizon = Math.min(1.5 * horizon, timeLimit)) {
      const end = Math.min(steps, this.#budget.done + STEPS_PER_CLIMB);
      let current: Screening | undefined;
      let lowest = Infinity;
      for (let patience = PATIENCE; patience > 0 && this.#budget.done < end; patience--) {
        const plan = current
          ? vary(this.#level, current, inReach, this.#random)
          : withoutWait(randomPlan(inReach, this.#random));
        const tried = yield* this.#screen.try(plan, horizon);
        this.#screened++;
        if (tried.left.length === 0) {
          const replay = yield* this.confirm(plan);
          if (replay) return replay;
          continue;
        }
        if (tried.cost < lowest) [lowest, patience] = [tried.cost, PATIENCE];
        if (tried.cost <= lowest + TOLERANCE) current = tried;
        if (tried.cost < (this.#best?.cost ?? Infinity)) this.#best = tried;
      }
    }
    return undefined;
  }

  *confirm(plan: readonly Bomb[]): Job<Replay | undefined> {
    const key = plan.map(({ x, y, seconds }) => `${x},${y},${seconds}`).sort();
    if (this.#played.has(key.join(" "))) return undefined;
    this.#played.add(key.join(" "));
    const replay = yield* playPlan(this.#level, plan, this.#budget);
    return replay.outcome === "won" ? replay : undefined;
  }

  giveUp(): Verdict {
    const { garbage } = this.#level;
    const left = this.#best?.left ?? garbage.map((_, id) => id);
    return {
      verdict: "unknown",
      reason: `Of ${this.#screened} plans tried, the best left ${left.length} of ${garbage.length} pieces, among them this one.`,
      cell: garbage[left[0] ?? 0],
    };
  }
}
