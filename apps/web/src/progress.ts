import type { LevelSet, SetLevel } from "./level-set.ts";

/** Also kept here, since a browser may refuse storage. */
const wonInThisVisit = new Set<string>();

// One key for each level, so that two tabs cannot overwrite each other's wins.
const keyOf = ({ id }: SetLevel): string => `tilecade/won/${id}`;

export function isWon(level: SetLevel): boolean {
  try {
    return wonInThisVisit.has(level.id) || localStorage.getItem(keyOf(level)) !== null;
  } catch {
    return false;
  }
}

export function markWon(level: SetLevel): void {
  wonInThisVisit.add(level.id);
  try {
    localStorage.setItem(keyOf(level), "");
  } catch {
    // The win still counts until the page is closed.
  }
}

/** The level that follows a win: the next in order, then any that was left out, and none once all are won. */
export function levelAfter(set: LevelSet, won: SetLevel): SetLevel | undefined {
  return set.levels[set.levels.indexOf(won) + 1] ?? set.levels.find((level) => level !== won && !isWon(level));
}
