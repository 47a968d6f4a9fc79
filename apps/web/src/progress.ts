import type { RunResult } from "@tilecade/ui";
import type { LevelSet, SetLevel } from "./level-set.ts";

/** The best of a player's wins in one level. */
export type Best = Pick<RunResult, "score" | "stars" | "seconds">;

/** Also kept here, since a browser may refuse storage. */
const inThisVisit = new Map<string, Best>();

// One key for each level, so that two tabs cannot overwrite each other's wins.
const keyOf = ({ id }: SetLevel): string => `tilecade/best/${id}`;

export function bestOf(level: SetLevel): Best | undefined {
  try {
    return (
      inThisVisit.get(level.id) ??
      (JSON.parse(localStorage.getItem(keyOf(level)) ?? "null") as Best | null) ??
      undefined
    );
  } catch {
    return undefined;
  }
}

export function isWon(level: SetLevel): boolean {
  return bestOf(level) !== undefined;
}

export function isUnlocked(set: LevelSet, level: SetLevel): boolean {
  return !set.locks || set.levels.indexOf(level) <= set.levels.findLastIndex(isWon) + 1;
}

export function markWon(level: SetLevel, result: Best): void {
  const old = bestOf(level);
  const better = (key: keyof Best, pick: (...values: number[]) => number): number | undefined =>
    result[key] === undefined ? undefined : pick(result[key], old?.[key] ?? result[key]);
  const best = {
    score: better("score", Math.max),
    stars: better("stars", Math.max),
    seconds: better("seconds", Math.min),
  };
  inThisVisit.set(level.id, best);
  try {
    localStorage.setItem(keyOf(level), JSON.stringify(best));
  } catch {
    // The win still counts until the page is closed.
  }
}

/** The level that follows a win: the next in order, then any that was left out, and none once all are won. */
export function levelAfter(set: LevelSet, won: SetLevel): SetLevel | undefined {
  return set.levels[set.levels.indexOf(won) + 1] ?? set.levels.find((level) => level !== won && !isWon(level));
}
