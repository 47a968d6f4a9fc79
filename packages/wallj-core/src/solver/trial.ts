import type { WalljLevel } from "@tilecade/level-format";
import { record, type Job, type Replay } from "@tilecade/replay";
import type { Bomb } from "../bomb.ts";
import { wallj } from "../game.ts";
import { planActions } from "../plan.ts";

/** Counts the solver's work. A step is one tick of one piece in the real engine. */
export interface Budget {
  done: number;
  readonly total: number;
}

/** About what building a planck world costs. */
const STEPS_TO_START = 100;
export const STEPS_PER_PAUSE = 5000;

/** Plays a plan in the real engine, by the robot's own actions. Its outcome is `playing` if the budget ran out. */
export function* playPlan(level: WalljLevel, plan: readonly Bomb[], budget: Budget): Job<Replay> {
  const actions = planActions(level, plan);
  if (!actions.ok) throw new Error(`The solver made a plan that cannot be laid: ${actions.error.message}`);
  const run = record(wallj, level);
  for (const action of [...actions.value, { type: "light" } as const]) run.act(action);
  budget.done += STEPS_TO_START;

  let pieces = level.garbage.length;
  let nextPause = budget.done;
  while (run.status === "playing" && budget.done < budget.total) {
    if (budget.done >= nextPause) {
      yield { ...budget };
      nextPause = budget.done + STEPS_PER_PAUSE;
    }
    budget.done += pieces;
    for (const event of run.tick()) if (event.type === "binned") pieces--;
  }
  return run.replay();
}
