import type { Cell } from "@tilecade/level-format";
import { at, type Area, type Pen } from "../paint.ts";
import { paintBoard, paintGarbage, paintRobot, type Palette } from "./art.ts";

/** A part of a world as it starts, in tiles. The rows need not be a valid level, or show the robot. */
export function paintWorld(pen: Pen, palette: Palette, rows: readonly string[], area: Area, robot?: Cell): void {
  paintBoard(pen, palette, area, (x, y) => rows[y]?.[x]);
  for (let y = area.top; y < area.bottom; y++) {
    for (let x = area.left; x < area.right; x++) {
      if (rows[y]?.[x] === "G") at(pen, x + 0.5, y + 0.5, () => paintGarbage(pen, palette));
      if (rows[y]?.[x] === "R" || (x === robot?.x && y === robot.y))
        at(pen, x + 0.5, y + 0.5, () => paintRobot(pen, palette, { x: 0, y: 0 }));
    }
  }
}
