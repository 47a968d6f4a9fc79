import type { Random } from "@tilecade/replay";
import { SUM } from "../constants.ts";
import { isNumber, MULTIPLIER_SHIFT, VALUE_BITS } from "../square.ts";
import type { State } from "../state.ts";
import type { Move } from "./move.ts";

const SQUARES_TRIED = 4;

/** A few special moves that may help, given the best selections and the squares that the goal needs. */
export function specialMoves(
  state: State,
  selections: readonly (readonly number[])[],
  wanted: readonly number[],
  random: Random,
): Move[] {
  const { specials, board } = state;
  const { tiles, layout } = board;
  if (specials.reset + specials.swap + specials.remove === 0) return [];
  const numbers = board.numberSquares();
  const valueAt = (square: number): number => (tiles[square] as number) & VALUE_BITS;
  const multiplierAt = (square: number): number => (tiles[square] as number) >> MULTIPLIER_SHIFT;
  const sidesOf = (square: number): number[] =>
    [square - 1, square + 1, square - layout.stride, square + layout.stride].filter((side) =>
      isNumber(tiles[side] as number),
    );
  /** The tile of that value with the highest multiplier, from elsewhere. */
  const donor = (value: number, except: readonly number[]): number | undefined =>
    numbers
      .filter((square) => valueAt(square) === value && !except.includes(square))
      .reduce<number | undefined>(
        (best, square) => (best && multiplierAt(best) >= multiplierAt(square) ? best : square),
        undefined,
      );

  // On a stuck board, any special move at least brings another hundred deals.
  if (state.stuck && wanted.length === 0 && !state.level.tileFrequencies.slice(0, 3).some(Boolean)) return [];
  const pool = wanted.length > 0 ? wanted : (selections[0]?.flatMap(sidesOf) ?? numbers);
  const focus = pool.length <= SQUARES_TRIED ? pool : Array.from({ length: SQUARES_TRIED }, () => random.pick(pool));
  const moves: Move[] = specials.reset > 0 ? [{ type: "reset", squares: [] }] : [];
  if (specials.remove > 0) moves.push(...focus.map((square): Move => ({ type: "remove", squares: [square] })));
  if (specials.swap === 0) return moves;

  const swapIn = (square: number, value: number, except: readonly number[]): void => {
    const other = donor(value, [square, ...except]);
    if (other !== undefined && tiles[other] !== tiles[square]) moves.push({ type: "swap", squares: [square, other] });
  };
  for (const squares of selections.slice(0, 3)) {
    for (const square of squares) if (multiplierAt(square) < 3) swapIn(square, valueAt(square), squares);
  }
  for (const square of focus) {
    swapIn(square, 1, []);
    if (wanted.length > 0) for (const side of sidesOf(square)) swapIn(square, SUM - valueAt(side), [side]);
  }
  return moves;
}
