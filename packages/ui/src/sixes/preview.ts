import type { SixesLevel } from "@tilecade/level-format";
import { sixes } from "@tilecade/sixes-core";
import type { Picture } from "../elements/preview.ts";
import { at } from "../paint.ts";
import { INSET, paintFloor, paintPlate, paintTile, readPalette, RIM } from "./art.ts";

/** A level as one deal of it starts. */
export function sixesPicture(level: SixesLevel, seed = 0): Picture {
  return (pen, width, height, element) => {
    const palette = readPalette(element);
    const tile = Math.min(width / (level.width + 2 * RIM), height / (level.height + 2 * RIM));
    pen.translate((width - tile * level.width) / 2, (height - tile * level.height) / 2);
    pen.scale(tile, tile);
    paintFloor(pen, palette, level.rows);
    sixes
      .start(level, { seed })
      .view()
      .board.forEach((row, y) => {
        row.forEach((square, x) => {
          if (square.kind === "hole" || square.kind === "target") return;
          at(pen, x + 0.5, y + 0.5, () => {
            if (level.type === "elimination") {
              paintPlate(pen, palette);
              pen.scale(INSET, INSET);
            }
            paintTile(pen, palette, square);
          });
        });
      });
  };
}
