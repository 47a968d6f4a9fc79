import { wallj, type Bomb, type Point } from "@tilecade/wallj-core";
import { Container, Graphics, Sprite, type Texture } from "pixi.js";
import { FULL_TURN } from "../paint.ts";
import { prefersReducedMotion } from "../preferences.ts";
import { easeBack } from "../stage/tweens.ts";
import { paintBomb, paintGarbage, paintShadow } from "./art.ts";
import type { Look } from "./look.ts";
import type { Planner, TableEvent } from "./planner.ts";

const POP_S = 0.2;
/** Radians for each tile travelled. The engine knows no spin. */
const SPIN = 0.7;

export function garbageTexture({ textures, palette }: Look): Texture {
  return textures.get("garbage", 1, (pen) => paintGarbage(pen, palette));
}

/** The garbage and the bombs. */
export class PieceLayer {
  readonly root: Container = new Container();
  /** Where each piece was last drawn, in the world. */
  readonly positions: Map<number, Point> = new Map();
  readonly #sprites = this.root.addChild(new Container());
  readonly #fuses = this.root.addChild(new Graphics());
  readonly #spins = new Map<number, number>();
  #popping: { bomb: Bomb; age: number } | undefined;
  #used = 0;

  handle(event: TableEvent): void {
    if (event.type === "reset") this.positions.clear();
    if ((event.type === "placed" || event.type === "timed") && !prefersReducedMotion()) {
      this.#popping = { bomb: event.bomb, age: 0 };
    }
  }

  /** `ghosts` are bombs that are only thought of. Says whether anything still moves. */
  update(look: Look, planner: Planner, ghosts: readonly Bomb[], seconds: number): boolean {
    this.#used = 0;
    this.#drawGarbage(look, planner);
    if (this.#popping && (this.#popping.age += seconds) >= POP_S) this.#popping = undefined;
    this.#drawBombs(look, planner);
    for (const ghost of ghosts) this.#bombSprite(look, ghost, ghost.seconds).alpha = 0.5;
    for (const spare of this.#sprites.children.slice(this.#used)) spare.destroy();
    return this.#popping !== undefined;
  }

  #drawGarbage(look: Look, { table, running }: Planner): void {
    const { view, before } = table;
    const between = running ? table.between : 1;
    const earlier = new Map(before.garbage.map((piece) => [piece.id, piece]));
    const drawn = view.garbage.map((piece) => {
      const from = earlier.get(piece.id) ?? piece;
      const at = { x: from.x + (piece.x - from.x) * between, y: from.y + (piece.y - from.y) * between };
      const last = this.positions.get(piece.id) ?? at;
      const spin = (this.#spins.get(piece.id) ?? 2 * piece.id) + SPIN * Math.hypot(at.x - last.x, at.y - last.y);
      this.positions.set(piece.id, at);
      this.#spins.set(piece.id, spin);
      return { spin, at: look.camera.toBoard(at) };
    });
    for (const { at } of drawn) this.#sprite(look.textures.get("shadow", 1.2, paintShadow), at);
    for (const { at, spin } of drawn) this.#sprite(garbageTexture(look), at).rotation = spin;
  }

  #drawBombs(look: Look, { view }: Planner): void {
    const { camera, palette } = look;
    const fuses = this.#fuses.clear();
    for (const bomb of view.bombs) {
      const sprite = this.#bombSprite(look, bomb, Math.ceil(bomb.ticksLeft / wallj.tickRate));
      const popping = this.#popping;
      if (popping?.bomb.x === bomb.x && popping.bomb.y === bomb.y)
        sprite.scale.set(0.6 + 0.4 * easeBack(popping.age / POP_S));
      if (view.phase === "setup") continue;

      const radius = 0.45 * camera.tile;
      const top = -FULL_TURN / 4;
      const end = top + (FULL_TURN * bomb.ticksLeft) / (bomb.seconds * wallj.tickRate);
      fuses.moveTo(sprite.x, sprite.y - radius).arc(sprite.x, sprite.y, radius, top, end);
      fuses.stroke({ color: palette.blast, width: 0.1 * camera.tile, cap: "round" });
      const spark = camera.tile * (0.13 + (prefersReducedMotion() ? 0 : 0.04 * Math.sin(bomb.ticksLeft)));
      fuses.star(sprite.x + radius * Math.cos(end), sprite.y + radius * Math.sin(end), 6, spark).fill("#ffe27a");
    }
  }

  #bombSprite({ camera, textures, palette }: Look, bomb: Bomb, shown: number): Sprite {
    const texture = textures.get(`bomb ${shown}`, 1.2, (pen) => {
      paintShadow(pen);
      paintBomb(pen, palette, shown);
    });
    return this.#sprite(texture, camera.centreOf(bomb));
  }

  #sprite(texture: Texture, at: Point): Sprite {
    const sprite = (this.#sprites.children[this.#used++] ??
      this.#sprites.addChild(new Sprite({ anchor: 0.5 }))) as Sprite;
    sprite.texture = texture;
    sprite.position.copyFrom(at);
    sprite.scale.set(1);
    sprite.rotation = 0;
    sprite.alpha = 1;
    return sprite;
  }
}
