import { refuse, type Result } from "@tilecade/replay";
import type { Board } from "./board.ts";
import { SUM } from "./constants.ts";
import { isNumber, VALUE_BITS } from "./square.ts";

/** Why these squares cannot be picked up together, if they cannot. */
export function refuseTiles({ tiles }: Board, squares: readonly number[]): Result<never> | undefined {
  for (let index = 0; index < squares.length; index++) {
    const square = squares[index] as number;
    if (!isNumber(tiles[square] as number)) return refuse("sixes/not-a-number", "Only number tiles can be picked.");
    if (squares.indexOf(square) < index) return refuse("sixes/repeated-tile", "A tile can be picked only once.");
  }
  return undefined;
}

/** Why these squares are no selection, if they are none. */
export function refuseSelection(board: Board, squares: readonly number[]): Result<never> | undefined {
  const refusal = refuseTiles(board, squares);
  if (refusal) return refusal;
  let sum = 0;
  for (const square of squares) sum += (board.tiles[square] as number) & VALUE_BITS;
  if (sum !== SUM) return refuse("sixes/wrong-sum", `These tiles add up to ${sum}, not ${SUM}.`);
  if (squares.length < 2)
    return refuse("sixes/too-few-tiles", "A selection has at least two tiles, so a lone 6 is none.");
  return isOnePiece(board, squares) ? undefined : refuse("sixes/not-joined", "The tiles must be joined side to side.");
}

/** The squares reached from the first are bits of one number, as there are at most six. */
function isOnePiece({ layout }: Board, squares: readonly number[]): boolean {
  let reached = 1;
  for (let waiting = 1; waiting !== 0;) {
    const from = 31 - Math.clz32(waiting);
    waiting ^= 1 << from;
    for (let to = 1; to < squares.length; to++) {
      if (reached & (1 << to) || !layout.areNeighbours(squares[from] as number, squares[to] as number)) continue;
      reached |= 1 << to;
      waiting |= 1 << to;
    }
  }
  return reached === (1 << squares.length) - 1;
}
