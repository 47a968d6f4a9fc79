/** How often something won. */
export interface WinRate {
  readonly wins: number;
  readonly tries: number;
  /** The 95% Wilson interval of the true share of wins, from 0 to 1. */
  readonly interval: readonly [low: number, high: number];
}

/** How a level is rated by playing it many times. */
export interface RateOptions {
  /** How many times it is played. Each game has its own default. */
  readonly tries?: number;
  /** Decides all chance in the rating. Default 0. */
  readonly seed?: number;
}

/** The number of tries that these options give. */
export function triesOf(options: RateOptions, usual: number): number {
  const { tries = usual } = options;
  if (!Number.isInteger(tries) || tries < 1) throw new RangeError(`"tries" is a whole number from 1 up, not ${tries}.`);
  return tries;
}

const Z_95 = 1.959964;

/** Puts an interval round `wins` out of `tries`. */
export function winRate(wins: number, tries: number): WinRate {
  const zSquared = Z_95 * Z_95;
  const centre = (wins + zSquared / 2) / (tries + zSquared);
  const spread = (Z_95 * Math.sqrt((wins * (tries - wins)) / tries + zSquared / 4)) / (tries + zSquared);
  return { wins, tries, interval: [wins === 0 ? 0 : centre - spread, wins === tries ? 1 : centre + spread] };
}
