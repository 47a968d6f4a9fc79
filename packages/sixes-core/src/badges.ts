/** The nine badges. */
export type SixesBadge = `points-${5000 | 10000 | 15000 | 20000 | 25000}` | `stars-${1 | 2 | 3}` | "story-unlocked";

/** What a player has achieved. */
export interface SixesFeats {
  /** The highest score in one level. */
  readonly score: number;
  /** The most stars in a level that was won. */
  readonly stars: number;
  /** Whether every story level is unlocked. */
  readonly storyUnlocked: boolean;
}

/** The badges that these feats earn. */
export function badgesFor({ score, stars, storyUnlocked }: SixesFeats): SixesBadge[] {
  return [
    ...([5000, 10000, 15000, 20000, 25000] as const)
      .filter((least) => score >= least)
      .map((least) => `points-${least}` as const),
    ...([1, 2, 3] as const).filter((least) => stars >= least).map((least) => `stars-${least}` as const),
    ...(storyUnlocked ? (["story-unlocked"] as const) : []),
  ];
}
