import type { PointData } from "pixi.js";

/** A thing at that share of its way from where it was a tick before. */
export function between<Thing extends PointData>(before: PointData | undefined, now: Thing, share: number): Thing {
  const { x, y } = before ?? now;
  return { ...now, x: x + (now.x - x) * share, y: y + (now.y - y) * share };
}
