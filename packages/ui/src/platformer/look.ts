import type { Textures } from "../stage/textures.ts";
import type { Camera } from "./camera.ts";
import type { Palette } from "./palette.ts";

/** What every layer of the scene draws with. A new one is made when the window changes. */
export interface Look {
  /** The size of a tile in CSS pixels, which the layers work in. */
  readonly tile: number;
  readonly camera: Camera;
  readonly palette: Palette;
  readonly textures: Textures;
}
