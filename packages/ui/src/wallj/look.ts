import type { Textures } from "../stage/textures.ts";
import type { Palette } from "./art.ts";
import type { Camera } from "./camera.ts";

/** What every layer of the scene draws with. A new one is made when the window or the zoom changes. */
export interface Look {
  readonly camera: Camera;
  readonly palette: Palette;
  readonly textures: Textures;
}
