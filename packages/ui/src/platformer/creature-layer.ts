import type { Dragon, Hero } from "@tilecade/platformer-core";
import { Container, Sprite, type Texture } from "pixi.js";
import { between } from "../stage/between.ts";
import { SpritePool } from "../stage/sprite-pool.ts";
import { paintDragon, paintHero, type Pose } from "./creature-art.ts";
import type { Look } from "./look.ts";
import type { PlatformerTable } from "./table.ts";

const FRAME_SECONDS = 0.2;
/** In tiles, round the feet. */
const ART_SIZE = 2.4;
/** Per second. */
const SPRING_RATE = 12;

export function dragonTexture({ textures, palette }: Look, kind: Dragon["kind"], frame: number): Texture {
  return textures.get(`${kind} dragon ${frame}`, ART_SIZE, (pen) => paintDragon(pen, palette, kind, frame));
}

/** The hero and the dragons. */
export class CreatureLayer {
  readonly root: Container = new Container();
  readonly #dragons = new SpritePool();
  readonly hero: Sprite = new Sprite({ anchor: 0.5 });
  /** Above 0 the hero is pressed flat, and below it drawn out. It springs back by itself. */
  squash = 0;

  constructor() {
    this.root.addChild(this.#dragons.root, this.hero);
  }

  update(look: Look, table: PlatformerTable, hero: Hero, seconds: number): void {
    const { tile, textures, palette } = look;
    const { view, before } = table;
    const frame = Math.floor(table.seconds / FRAME_SECONDS) % 2;
    const walks = view.held.includes("left") !== view.held.includes("right");
    const pose: Pose = !hero.grounded ? (hero.vy < 0 ? "rise" : "fall") : !walks ? "stand" : frame ? "stride" : "pass";
    this.squash *= Math.exp(-SPRING_RATE * seconds);
    this.hero.texture = textures.get(`hero ${pose} ${view.shield}`, ART_SIZE, (pen) =>
      paintHero(pen, palette, pose, view.shield),
    );
    this.hero.position.set(hero.x * tile, hero.y * tile);
    this.hero.scale.set((hero.facing === "left" ? -1 : 1) * (1 + this.squash), 1 - this.squash);
    this.hero.rotation = view.status === "playing" ? hero.vx * 0.011 : 0;
    this.hero.alpha = hero.safeTicks > 0 ? 0.55 : 1;
    this.hero.visible = view.status !== "lost";

    this.#dragons.deal(() =>
      view.dragons.forEach((dragon, index) => {
        const earlier = before.dragons[index]?.id === dragon.id ? before.dragons[index] : undefined;
        const { x, y } = between(earlier, dragon, table.between);
        const sprite = this.#dragons.add(dragonTexture(look, dragon.kind, frame), { x: x * tile, y: y * tile });
        sprite.scale.x = dragon.facing === "left" ? -1 : 1;
      }),
    );
  }
}
