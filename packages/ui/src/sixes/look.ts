import type { Textures } from "../stage/textures.ts";
import type { Palette } from "./art.ts";

/** What every layer of the scene draws with. A new one is made when the window changes. */
export interface Look {
  /** The size of a tile in CSS pixels. The layers themselves work in tiles. */
  readonly tile: number;
  readonly palette: Palette;
  readonly textures: Textures;
}
