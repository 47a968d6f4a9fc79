import type { WalljLevel } from "@tilecade/level-format";
import type { Picture } from "../elements/preview.ts";
import { at } from "../paint.ts";
import { paintBoard, paintGarbage, paintRobot, readPalette } from "./art.ts";

/** A level as it starts. */
export function walljPicture(level: WalljLevel): Picture {
  return (pen, width, height, element) => {
    const palette = readPalette(element);
    const fit = Math.min(width / level.width, height / level.height);
    // Whole pixels leave no seams between the tiles.
    const tile = fit >= 2 ? Math.floor(fit) : fit;
    pen.translate(Math.round((width - tile * level.width) / 2), Math.round((height - tile * level.height) / 2));
    pen.scale(tile, tile);
    paintBoard(
      pen,
      palette,
      { left: 0, top: 0, right: level.width, bottom: level.height },
      (x, y) => level.rows[y]?.[x],
    );
    for (const { x, y } of level.garbage) at(pen, x + 0.5, y + 0.5, () => paintGarbage(pen, palette));
    at(pen, level.robot.x + 0.5, level.robot.y + 0.5, () => paintRobot(pen, palette, { x: 0, y: 0 }));
  };
}
