import fc from "fast-check";
import { expect, it } from "vitest";
import { Camera, tileSizeFor } from "./camera.ts";

const share = fc.double({ min: 0, max: 1, noNaN: true });

it("keeps the hero in sight and never shows 24 tiles from it, in any window", () => {
  const size = (max) => fc.integer({ min: 3, max });
  const step = fc.record({ x: share, y: share, vx: fc.integer({ min: -14, max: 14 }), grounded: fc.boolean() });
  const window = fc.tuple(fc.integer({ min: 300, max: 5000 }), fc.integer({ min: 200, max: 3000 }));
  fc.assert(
    fc.property(window, size(300), size(100), fc.array(step), ([pixelsWide, pixelsHigh], width, height, steps) => {
      const tile = tileSizeFor(pixelsWide, pixelsHigh, 2);
      const camera = new Camera({ width, height }, pixelsWide / tile, pixelsHigh / tile);
      for (const { x, y, ...rest } of steps) {
        const hero = { x: x * width, y: y * height, facing: "right", ...rest };
        camera.follow(hero, 1 / 60);
        const { left, top, columns, rows } = camera;
        const sides = [hero.x - left, left + columns - hero.x, hero.y - top, top + rows - hero.y];
        expect(Math.max(...sides)).toBeLessThan(24);
        expect(Math.min(...sides.slice(0, 2))).toBeGreaterThan(-1e-9);
      }
    }),
  );
});

it("shows more of the side to which the hero runs", () => {
  const camera = new Camera({ width: 200, height: 15 }, 24, 15);
  camera.jumpTo({ x: 100, y: 12, vx: -14, facing: "left" });
  expect(100 - camera.left).toBeGreaterThan(16);
});

it("shows a runner the far side of a gap of 11 on an upright phone", () => {
  const tile = tileSizeFor(360, 550, 2);
  const camera = new Camera({ width: 200, height: 15 }, 360 / tile, 550 / tile);
  camera.jumpTo({ x: 100, y: 12, vx: 14, facing: "right" });
  expect(camera.left + camera.columns).toBeGreaterThan(112);
});
