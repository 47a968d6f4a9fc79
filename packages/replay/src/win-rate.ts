/** How often something won. */
export interface WinRate {
  readonly wins: number;
  readonly tries: number;
  /** The 95% Wilson interval of the true share of wins, from 0 to 1. */
  readonly interval: readonly [low: number, high: number];
}

const Z_95 = 1.959964;

/** Puts an interval round `wins` out of `tries`. */
export function winRate(wins: number, tries: number): WinRate {
  const zSquared = Z_95 * Z_95;
  const centre = (wins + zSquared / 2) / (tries + zSquared);
  const spread = (Z_95 * Math.sqrt((wins * (tries - wins)) / tries + zSquared / 4)) / (tries + zSquared);
  return { wins, tries, interval: [wins === 0 ? 0 : centre - spread, wins === tries ? 1 : centre + spread] };
}
