import type { Cell, SixesLevel } from "@tilecade/level-format";
import { POINTS_PER_TILE, SUM, XSTACY_MOVES } from "../constants.ts";
import { Layout } from "../layout.ts";
import { isNumber, SIX } from "../square.ts";
import { blockersOf } from "./goal.ts";

/** Why a level cannot be won, and where to look. */
export interface Obstacle {
  readonly reason: string;
  readonly cell?: Cell;
}

/** What holds for every deal and every way of playing. Each bound errs on the player's side. */
interface Bounds {
  readonly layout: Layout;
  /** The most selections, with every XStacy. */
  readonly moves: number;
  /** The most tiles in a selection, or 0 if there can be none. */
  readonly largest: number;
  /** The squares that may ever be part of a selection. */
  readonly selectable: ReadonlySet<number>;
}

/** A sound reason why no deal lets the level be won with that score, if one is known. */
export function findObstacle(level: SixesLevel, target: number): Obstacle | undefined {
  const layout = Layout.of(level);
  const values = level.tileFrequencies.flatMap((frequency, index) => (frequency > 0 ? [index + 1] : []));
  const sizes = selectionSizes(values);
  const selectable = selectableSquares(layout, Math.min(...sizes));
  const largest = selectable.size === 0 ? 0 : Math.max(...sizes);
  const moves = level.type === "lightning" ? Infinity : level.moves + XSTACY_MOVES * level.specials.xstacy;
  const bounds = { layout, moves, largest, selectable };

  if (largest === 0 && (target > 0 || level.type === "elimination")) {
    const cause =
      sizes.length === 0
        ? `No two or more tiles of the values that are dealt (${values.join(", ")}) add up to ${SUM}`
        : "No part of the board has room for a selection";
    return { reason: `${cause}, and winning needs one.` };
  }
  const goal =
    level.type === "release"
      ? releaseObstacle(bounds)
      : level.type === "elimination"
        ? eliminationObstacle(bounds)
        : undefined;
  if (goal) return goal;

  const multiplier = level.multiplierFrequencies.findLastIndex((frequency) => frequency > 0) + 1;
  const best = Array.from({ length: largest }).reduce<number>(
    (points) => points * multiplier,
    POINTS_PER_TILE * largest,
  );
  if (best * moves < target) {
    return { reason: `At most ${moves} moves of at most ${best} points cannot reach the ${target} that are needed.` };
  }
  return undefined;
}

/** How many tiles, two or more, can add up to six. */
function selectionSizes(values: readonly number[]): number[] {
  const sizes: number[] = [];
  let sums = new Set([0]);
  for (let size = 1; size <= SUM; size++) {
    sums = new Set([...sums].flatMap((sum) => values.map((value) => sum + value)));
    if (size > 1 && sums.has(SUM)) sizes.push(size);
  }
  return sizes;
}

function selectableSquares(layout: Layout, smallest: number): Set<number> {
  // Six tiles that rest on the bottom of their stretch never move, unless into a target. Any other square may come free.
  const open = new Set(layout.squares);
  for (const { bottom } of layout.stretches.flat()) {
    if (layout.level.type === "release" && layout.targets.includes(bottom + 1)) continue;
    for (let square = bottom; layout.blank[square] === SIX; square--) open.delete(square);
  }
  const selectable = new Set<number>();
  for (const first of open) {
    const piece = new Set([first]);
    for (const square of piece) {
      open.delete(square);
      for (const side of [square - 1, square + 1, square - layout.stride, square + layout.stride])
        if (open.has(side)) piece.add(side);
    }
    if (piece.size >= smallest) for (const square of piece) selectable.add(square);
  }
  return selectable;
}

function releaseObstacle({ layout, moves, largest, selectable }: Bounds): Obstacle | undefined {
  const { remove } = layout.level.specials;
  const blockers: number[] = [];
  for (const target of layout.targets) {
    const between = blockersOf(layout, layout.blank, target);
    if (!between) {
      const reason =
        "No six tile can reach this target: none is above it in its column with only number tiles between.";
      return { reason, cell: layout.cellOf(target) };
    }
    blockers.push(...between);
  }
  const walledIn = blockers.filter((square) => !selectable.has(square));
  if (walledIn.length > remove) {
    const reason = `${walledIn.length} of the tiles under six tiles can never be selected, and Remove Tile takes only ${remove}.`;
    return { reason, cell: layout.cellOf(walledIn[0] ?? 0) };
  }
  if (blockers.length <= moves * largest + remove) return undefined;
  return {
    reason: `${blockers.length} tiles lie under the six tiles, and all moves and special moves take at most ${moves * largest + remove}.`,
  };
}

function eliminationObstacle({ layout, moves, largest, selectable }: Bounds): Obstacle | undefined {
  const { blank } = layout;
  // A six tile that falls onto a square takes it out of the goal.
  const canBeCovered = (square: number): boolean => {
    let above = square;
    while (isNumber(blank[above] as number)) above--;
    return blank[above] === SIX;
  };
  const lonely = layout.squares.find((square) => !selectable.has(square) && !canBeCovered(square));
  if (lonely !== undefined) {
    return {
      reason: "This square can never have enough number tiles beside it for a selection.",
      cell: layout.cellOf(lonely),
    };
  }
  const needed = layout.squares.filter((square) => blank[square] !== SIX).length;
  if (needed <= moves * largest) return undefined;
  return {
    reason: `${needed} squares must be marked, and ${moves} moves (with every XStacy) mark at most ${moves * largest}.`,
  };
}
