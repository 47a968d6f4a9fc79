import type { WalljLevel } from "@tilecade/level-format";
import { cellsWhere, isCan, isSolid } from "../tiles.ts";

/**
 * Why no plan can win, where the shape of the world shows it. In a world that is one straight corridor, every push and
 * bounce is along its middle, from where garbage cannot touch the sides.
 */
export function shapeRulesOutWin(level: WalljLevel): string | undefined {
  const floor = cellsWhere(level, (...tile) => !isSolid(...tile));
  const [first] = floor;
  const last = floor.at(-1);
  if (!first || !last) return undefined;
  const across = floor.every(({ y }) => y === first.y);
  if (!across && floor.some(({ x }) => x !== first.x)) return undefined;
  const [dx, dy] = across ? [1, 0] : [0, 1];
  if (isCan(level, first.x - dx, first.y - dy) || isCan(level, last.x + dx, last.y + dy)) return undefined;
  return "The floor is one straight corridor, so garbage moves only along it, and there is no can at either end.";
}
