import type { PlatformerLevel } from "@tilecade/level-format";
import type { Picture } from "../elements/preview.ts";
import { at, type Area } from "../paint.ts";
import { readPalette } from "./palette.ts";
import { paintSky, SCENERY, STRIP } from "./scenery.ts";
import { paintWorld } from "./world-art.ts";

type Pictured = Pick<PlatformerLevel, "rows" | "look" | "start" | "dragons">;

const MOST_COLUMNS = 40;

/** A glimpse of a level, since the whole would be a thin line: where most is going on. */
export function platformerPicture(level: Pictured, rowsShown = 11): Picture {
  return (pen, width, height, element) => {
    const palette = readPalette(element, level.look);
    const tile = Math.max(1, Math.round(Math.max(height / rowsShown, width / MOST_COLUMNS)));
    const [columns, rows] = [width / tile, height / tile];
    pen.beginPath();
    pen.roundRect(0, 0, width, height, Math.min(width, height) / 16);
    pen.clip();
    paintSky(pen, palette, width, height);
    pen.scale(tile, tile);
    for (const strip of SCENERY[level.look]) {
      for (let x = 0; x < columns; x += STRIP.width) {
        at(pen, x, strip.edge === "top" ? -0.5 : rows - STRIP.height + 1, () => strip.paint(pen, palette));
      }
    }
    const area = liveliest(level, Math.ceil(columns), Math.ceil(rows));
    pen.translate(-area.left, Math.round((rows - area.bottom) * tile) / tile);
    paintWorld(pen, palette, level.rows, area);
  };
}

function liveliest(level: Pictured, columns: number, rows: number): Area {
  const areaAt = ({ x, y }: { x: number; y: number }): Area => {
    const left = Math.max(0, Math.min((level.rows[0]?.length ?? 0) - columns, x - Math.floor(columns / 2)));
    const bottom = Math.min(level.rows.length, y + 4);
    return { left, right: left + columns, top: bottom - rows, bottom };
  };
  const kindsIn = ({ left, right, top, bottom }: Area): number =>
    new Set(level.rows.slice(Math.max(0, top), bottom).flatMap((row) => Array.from(row.slice(left, right)))).size;
  return [...level.dragons.slice(0, 32), level.start]
    .map(areaAt)
    .reduce((best, area) => (kindsIn(area) > kindsIn(best) ? area : best));
}
