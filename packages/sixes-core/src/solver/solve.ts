import type { SixesLevel } from "@tilecade/level-format";
import { Random, record, type Job, type Replay, type SolveOptions, type Verdict } from "@tilecade/replay";
import { budgetOf } from "@tilecade/replay/internal";
import { TICK_RATE } from "../constants.ts";
import { sixes } from "../game.ts";
import { Layout } from "../layout.ts";
import { State } from "../state.ts";
import { findObstacle } from "./impossible.ts";
import { actionOf, play, type Move } from "./move.ts";
import { Tactician, type Effort } from "./tactician.ts";

/** What the Sixes Wild solver is asked for. */
export interface SixesSolveOptions extends SolveOptions {
  /** How many stars the win must have. Default 1. */
  readonly stars?: 1 | 2 | 3;
}

const GREEDY: Effort = { breadth: 1, depth: 0, deals: 1 };
const STEPS_PER_PAUSE = 5000;
/** More would not fit in a replay file. */
const MOST_ACTIONS = 200_000;

/**
 * Looks for a deal that can be won, trying seeds in turn from `seed` and thinking harder with each. It sees the tiles to
 * come, so a win shows only that the level can be won: `rate` tells how hard that is. In Lightning it makes one action a
 * second. A step of the budget is looking at two dozen squares or selections.
 */
export function* solve(level: SixesLevel, options: SixesSolveOptions = {}): Job<Verdict> {
  const total = budgetOf(options);
  const { seed: firstSeed = 0, stars = 1 } = options;
  const target = level.thresholds[stars - 1];
  if (target === undefined) throw new RangeError(`"stars" is 1, 2 or 3, not ${stars}.`);
  const obstacle = findObstacle(level, target);
  if (obstacle) return { verdict: "impossible", ...obstacle };

  const tactician = new Tactician(Layout.of(level), target, Random.seeded(firstSeed));
  let best: State | undefined;
  let attempts = 0;
  let nextPause = 0;
  do {
    const seed = (firstSeed + attempts) >>> 0;
    const effort = { breadth: Math.min(4 + 4 * attempts, 40), depth: Math.min(1 + attempts, 6), deals: 1 };
    const state = State.deal(level, Random.seeded(seed));
    const moves: Move[] = [];
    attempts++;
    while (state.status === "playing" && tactician.work < total && moves.length < MOST_ACTIONS) {
      if (tactician.work >= nextPause) {
        nextPause = tactician.work + STEPS_PER_PAUSE;
        yield { done: tactician.work, total };
      }
      const enough = state.score >= target;
      if (enough && level.type === "lightning") break;
      const move = tactician.choose(
        state,
        enough && level.type === "puzzle" ? GREEDY : effort,
        (now) => now.clone(),
        false,
      );
      moves.push(move);
      play(state, move);
      passSecond(state);
    }
    if (state.score >= target && (state.status === "won" || level.type === "lightning")) {
      return { verdict: "solved", replay: recordWin(level, seed, moves) };
    }
    if (!best || (state.goalLeft() - best.goalLeft() || best.score - state.score) < 0) best = state;
  } while (tactician.work < total);

  const amount = best.goalLeft();
  const noun = `${level.type === "release" ? "target" : "square"}${amount === 1 ? "" : "s"}`;
  const left = amount > 0 ? `, with ${amount} ${noun} left` : "";
  return {
    verdict: "unknown",
    reason: `The best of ${attempts} deals scored ${best.score} of ${target} points${left}.`,
  };
}

function passSecond(state: State): void {
  for (let tick = 0; tick < TICK_RATE && state.ticksLeft > 0 && state.status === "playing"; tick++) {
    state.tick(undefined);
  }
}

/** Plays the moves through the public rules, which have the last word. */
function recordWin(level: SixesLevel, seed: number, moves: readonly Move[]): Replay {
  const run = record(sixes, level, { seed });
  const timed = level.type === "lightning";
  for (const move of moves) {
    run.act(actionOf(Layout.of(level), move));
    for (let tick = 0; timed && tick < TICK_RATE; tick++) run.tick();
  }
  while (timed && run.status === "playing") run.tick();
  if (run.status !== "won") throw new Error("The solver's win does not replay.");
  return run.replay();
}
