import type { SixesLevel } from "@tilecade/level-format";
import { sixes } from "@tilecade/sixes-core";
import type { Picture } from "../elements/preview.ts";
import { readPalette, RIM } from "./art.ts";
import { paintDeal } from "./deal-art.ts";

/** A level as one deal of it starts. */
export function sixesPicture(level: SixesLevel): Picture {
  return (pen, width, height, element) => {
    const palette = readPalette(element);
    const tile = Math.min(width / (level.width + 2 * RIM), height / (level.height + 2 * RIM));
    pen.translate((width - tile * level.width) / 2, (height - tile * level.height) / 2);
    pen.scale(tile, tile);
    paintDeal(pen, palette, level, sixes.start(level).view().board);
  };
}
