import type { Cell, PlatformerLevel } from "@tilecade/level-format";
import { record, type Job, type Replay, type SolveOptions, type Verdict } from "@tilecade/replay";
import { budgetOf } from "@tilecade/replay/internal";
import { actionOf } from "../action.ts";
import { TILE_SHIFT } from "../constants.ts";
import { platformer } from "../game.ts";
import { State } from "../state.ts";
import { Terrain } from "../terrain.ts";
import { Grid } from "./grid.ts";
import { Guide } from "./guide.ts";
import { findSprings, flood, RUNNING, WALKING, type Reach } from "./reach.ts";
import { search, type Effort, type Pass, type Step } from "./search.ts";

/** What the Dragon Dash solver is asked for. It has no chance in it, so `seed` does not matter. */
export interface PlatformerSolveOptions extends SolveOptions {
  /** Never holds the run button. Default false. */
  readonly walking?: boolean;
  /** Changes the buttons only ten times a second. Default false. */
  readonly slow?: boolean;
}

export type Plan = readonly (Omit<Pass, "canRun" | "steady"> & { readonly share: number })[];

/** Each pass is finer than the last, and may use its share of the budget that is left. */
const PASSES: Plan = [
  { hold: 4, grain: 11, greed: 3, patience: 0, share: 0.3 },
  { hold: 3, grain: 10, greed: 3, patience: 0, share: 0.4 },
  { hold: 4, grain: 11, greed: 4, patience: 40, share: 0.4 },
  { hold: 2, grain: 9, greed: 3, patience: 0, share: 1 },
];
const SLOW_HOLD = 6;

/**
 * Searches real states of the engine for a win, guided by the distance to the flag through the level. A step of the
 * budget is about one tick. An `impossible` or `unknown` verdict has the furthest place reached as its `cell`.
 */
export function solve(level: PlatformerLevel, options: PlatformerSolveOptions = {}): Job<Verdict> {
  return solveBy(options.slow ? PASSES.map((pass) => ({ ...pass, hold: SLOW_HOLD })) : PASSES, level, options);
}

export function* solveBy(plan: Plan, level: PlatformerLevel, options: PlatformerSolveOptions): Job<Verdict> {
  const effort: Effort = { done: 0, total: budgetOf(options), furthest: undefined };
  const terrain = Terrain.of(level);
  const grid = new Grid(terrain);
  // The tightest flood that gets there is the best guide. Only the last is a bound.
  let reach = flood(grid, options.walking ? WALKING : RUNNING);
  if (!reach.getsToFlag) reach = flood(grid, RUNNING, findSprings(grid));
  if (!reach.getsToFlag) {
    const cell = nearestFloor(grid, reach);
    return { verdict: "impossible", reason: `No jump or bounce gets nearer to the flag than ${placeOf(cell)}.`, cell };
  }
  const guide = new Guide(grid, reach);
  const start = State.start(terrain);
  for (const { share, ...pass } of plan) {
    const limit = effort.done + share * (effort.total - effort.done);
    const win = yield* search(
      start,
      guide,
      { ...pass, canRun: !options.walking, steady: options.slow ?? false },
      effort,
      limit,
    );
    if (win) return { verdict: "solved", replay: recordWin(level, win) };
  }
  const { x, y } = effort.furthest?.state ?? start;
  const cell = { x: x >> TILE_SHIFT, y: Math.max(0, (y - 1) >> TILE_SHIFT) };
  return { verdict: "unknown", reason: `The search got as far as ${placeOf(cell)}.`, cell };
}

function placeOf({ x, y }: Cell): string {
  return `column ${x + 1}, row ${y + 1}`;
}

/** Of the floors that may be reached, the one nearest to the first flag. */
function nearestFloor(grid: Grid, { rise }: Reach): Cell {
  const {
    start,
    flags: [flag = start],
  } = grid.terrain.level;
  const gap = ({ x, y }: Cell): number => Math.abs(x - flag.x) + Math.abs(y - flag.y);
  let nearest = start;
  rise.forEach((reached, index) => {
    if (reached && grid.hasFloor(index) && gap(grid.cellOf(index)) < gap(nearest)) nearest = grid.cellOf(index);
  });
  return nearest;
}

/** Plays the choices through the public rules, which have the last word. */
function recordWin(level: PlatformerLevel, last: Step): Replay {
  const steps: Step[] = [];
  for (let step = last; step.before; step = step.before) steps.push(step);
  const run = record(platformer, level);
  for (const { buttons, ticks, before } of steps.reverse()) {
    if (buttons !== before?.buttons) run.act(actionOf(buttons));
    while (run.ticks < ticks && run.status === "playing") run.tick();
  }
  if (run.status !== "won") throw new Error("The solver's win does not replay.");
  return run.replay();
}
