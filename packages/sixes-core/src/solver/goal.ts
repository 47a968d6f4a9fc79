import type { Layout } from "../layout.ts";
import { isNumber, SIX, TARGET } from "../square.ts";
import type { State } from "../state.ts";

/** What taking a tile is worth that only stirs the tiles at or beside a wanted square. */
const STIR = 0.04;

/** For each empty target, the number squares between it and the six tile that will fill it; nothing if none will. */
export function blockersOf(layout: Layout, tiles: Uint8Array, target: number): number[] | undefined {
  const blockers: number[] = [];
  let square = target - 1;
  for (; isNumber(tiles[square] as number); square--) blockers.push(square);
  return tiles[square] === SIX && layout.blank[target] === TARGET ? blockers : undefined;
}

/**
 * Fills in what taking the tile on each square does for the level's goal, and gives the squares that the goal needs.
 * Hard ones weigh more, so that they are taken when the chance comes: corners, and the longest way down.
 */
export function weighGoal({ level, board: { layout, tiles }, marks }: State, weights: Float64Array): number[] {
  const wanted: number[] = [];
  const { stride, blank } = layout;
  weights.fill(0);
  const want = (square: number, weight: number): void => {
    wanted.push(square);
    weights[square] = weight;
  };
  if (level.type === "elimination") {
    const isEdge = (square: number): number => Number(!isNumber(blank[square] as number));
    for (const square of layout.squares) {
      if (marks[square] || !isNumber(tiles[square] as number)) continue;
      const edges = isEdge(square - 1) + 1.5 * isEdge(square + 1) + isEdge(square - stride) + isEdge(square + stride);
      want(square, 1 + 0.35 * edges * edges + (0.5 * layout.cellOf(square).y) / level.height);
    }
  } else if (level.type === "release") {
    for (const target of layout.targets) {
      const blockers = (tiles[target] === TARGET && blockersOf(layout, tiles, target)) || [];
      for (const square of blockers) want(square, 1 + 0.1 * blockers.length);
    }
  }
  if (wanted.length > level.width) return wanted;
  for (const square of wanted) {
    for (const column of [square - stride, square, square + stride]) {
      for (let below = column; isNumber(tiles[below] as number); below++) weights[below] ||= STIR;
    }
  }
  return wanted;
}
