import type { WalljLevel } from "@tilecade/level-format";
import type { Picture } from "../elements/preview.ts";
import { readPalette } from "./art.ts";
import { paintWorld } from "./world-art.ts";

/** A level as it starts. */
export function walljPicture({ rows, robot }: Pick<WalljLevel, "rows" | "robot">): Picture {
  return (pen, width, height, element) => {
    const area = { left: 0, top: 0, right: rows[0]?.length ?? 0, bottom: rows.length };
    const fit = Math.min(width / area.right, height / area.bottom);
    // Whole pixels leave no seams between the tiles.
    const tile = fit >= 2 ? Math.floor(fit) : fit;
    pen.translate(Math.round((width - tile * area.right) / 2), Math.round((height - tile * area.bottom) / 2));
    pen.scale(tile, tile);
    paintWorld(pen, readPalette(element), rows, area, robot);
  };
}
