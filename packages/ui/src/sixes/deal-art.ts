import type { SixesDraft } from "@tilecade/level-format";
import type { Square } from "@tilecade/sixes-core";
import { at, box, label, type Pen } from "../paint.ts";
import { INSET, paintFloor, paintPlate, paintTile, type Palette } from "./art.ts";

const SIX: Square = { kind: "six", value: 0, multiplier: 1 };

/** A board as it starts, in tiles, with the number tiles of a deal. The rows need not be a valid level, and the deal may be empty. */
export function paintDeal(
  pen: Pen,
  palette: Palette,
  { rows, type }: Pick<SixesDraft, "rows" | "type">,
  deal: readonly (readonly Square[])[],
): void {
  paintFloor(pen, palette, rows);
  rows.forEach((row, y) =>
    Array.from(row).forEach((letter, x) => {
      const tile = letter === "S" ? SIX : letter === "N" ? deal[y]?.[x] : undefined;
      if (letter === "N" && !tile) {
        box(pen, [x + 0.06, y + 0.06, 0.88, 0.88], 0.18, palette[6]);
        label(pen, "?", x + 0.5, y + 0.5, 0.6, palette.ink);
      }
      if (!tile) return;
      at(pen, x + 0.5, y + 0.5, () => {
        if (type === "elimination") {
          paintPlate(pen, palette);
          pen.scale(INSET, INSET);
        }
        paintTile(pen, palette, tile);
      });
    }),
  );
}
