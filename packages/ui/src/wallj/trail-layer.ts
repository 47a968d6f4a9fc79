import type { Point } from "@tilecade/wallj-core";
import { Container, Graphics, Sprite } from "pixi.js";
import { disk, label } from "../paint.ts";
import type { Look } from "./look.ts";
import { TRAIL_COLOURS, type Trails } from "./trails.ts";

/** Where the garbage went, fading with each bounce, with a numbered mark at each whole second. */
export class TrailLayer {
  readonly root: Container = new Container();
  readonly #lines = this.root.addChild(new Graphics());
  readonly #marks = this.root.addChild(new Container());

  /** `heads` holds the pieces that are still on their way. */
  draw({ camera, textures }: Look, trails: Trails, heads: ReadonlyMap<number, Point>): void {
    const lines = this.#lines.clear();
    const width = Math.max(1.5, camera.tile * 0.06);
    let used = 0;
    for (const [id, { bends, marks, open, binned }] of trails.byPiece) {
      const color = TRAIL_COLOURS[id % TRAIL_COLOURS.length] ?? "#000";
      bends.forEach((bend, index) => {
        const next = bends[index + 1] ?? (open ? heads.get(id) : undefined);
        if (!next || bend.bounces >= trails.mostBounces) return;
        const [from, to] = [camera.toBoard(bend), camera.toBoard(next)];
        const alpha = Math.max(binned ? 0.4 : 0.1, 0.75 * 0.72 ** bend.bounces);
        lines.moveTo(from.x, from.y).lineTo(to.x, to.y).stroke({ color, alpha, width, cap: "round" });
      });
      for (const mark of marks) {
        const sprite = (this.#marks.children[used++] ?? this.#marks.addChild(new Sprite({ anchor: 0.5 }))) as Sprite;
        // Kept legible on small tiles.
        const radius = Math.max(0.17, 7 / camera.tile);
        sprite.texture = textures.get(`mark ${color} ${mark.second}`, 2.4 * radius, (pen) => {
          disk(pen, 0, 0, radius, color);
          label(pen, String(mark.second), 0, 0, 1.5 * radius, "#fff");
        });
        sprite.position.copyFrom(camera.toBoard(mark));
      }
    }
    for (const spare of this.#marks.children.slice(used)) spare.destroy();
  }
}
