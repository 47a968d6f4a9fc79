import type { WalljLevel } from "@tilecade/level-format";
import type { Replay } from "@tilecade/replay";
import type { Bomb } from "@tilecade/wallj-core";
import { solveInWorker, whyUnsolved, type SearchOptions } from "../search/search.ts";
import { justLit } from "./lit.ts";

/** The bombs that a replay lights, from the first to go off. */
function planOf(level: WalljLevel, win: Replay): Bomb[] {
  return justLit(level, win)
    .view()
    .bombs.toSorted((a, b) => a.seconds - b.seconds);
}

/** The plan of the level's proof, or else of a search. */
export async function winningPlan(
  level: WalljLevel,
  proof: Replay | undefined,
  options: SearchOptions,
): Promise<Bomb[]> {
  if (proof) return planOf(level, proof);
  const found = await solveInWorker("wallj", level, options);
  if (found.verdict !== "solved") throw new Error(whyUnsolved(found));
  return planOf(level, found.replay);
}
