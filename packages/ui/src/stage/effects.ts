import { Container } from "pixi.js";
import { Particles } from "./particles.ts";
import { Tweens } from "./tweens.ts";

/** What plays out by itself over a scene. */
export class Effects {
  readonly root: Container = new Container();
  readonly tweens: Tweens = new Tweens();
  readonly particles: Particles = new Particles();
  /** How far the scene is shaken, in CSS pixels. */
  shake = 0;

  constructor() {
    this.root.addChild(this.particles.root);
  }

  /** Says whether anything still moves. */
  update(seconds: number): boolean {
    return [this.tweens.update(seconds), this.particles.update(seconds)].includes(true);
  }

  /** Ends what was drawn for a look that is about to be replaced. */
  finish(): void {
    this.tweens.finish();
    this.particles.update(Infinity);
  }
}
