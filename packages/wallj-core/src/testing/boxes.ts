import { Box, Circle, World } from "planck-js";
import { pushOf, speedLimitFactor } from "../blast.ts";
import { PHYSICS, POSITION_ITERATIONS, RADIUS, TICK_RATE, VELOCITY_ITERATIONS } from "../constants.ts";
import { withOurSettings } from "../planck-settings.ts";

const ELASTIC = { restitution: 1, friction: 0 };

/**
 * A plan played in planck in the ordinary way, as the benchmark's baseline: one box for each solid tile, and one step for
 * each tick. It ends by the same rules as the engine. Gives how many ticks that took.
 */
export function playWithBoxes(level, plan) {
  const { damping, restSpeed, timeLimit } = PHYSICS[level.physics];
  return withOurSettings(() => {
    const world = new World({ gravity: { x: 0, y: 0 } });
    const bodyAt = ({ x, y }, shape, options) => {
      const body = world.createBody({ position: { x: x + 0.5, y: y + 0.5 }, ...options });
      body.createFixture(shape, { ...ELASTIC, density: 1 });
      return body;
    };
    level.rows.forEach((row, y) => {
      for (const { 0: tile, index: x } of row.matchAll(/[WT]/g))
        bodyAt({ x, y }, new Box(0.5, 0.5), { userData: tile });
    });
    const bombs = new Map(plan.map((bomb) => [bomb, bodyAt(bomb, new Circle(RADIUS))]));
    const loose = { type: "dynamic", linearDamping: damping, fixedRotation: true };
    const garbage = new Set(level.garbage.map((cell) => bodyAt(cell, new Circle(RADIUS), loose)));
    const binned = [];
    world.on("begin-contact", (contact) => {
      if (contact.getFixtureA().getBody().getUserData() === "T") binned.push(contact.getFixtureB().getBody());
    });

    for (let tick = 1; ; tick++) {
      world.step(1 / TICK_RATE, VELOCITY_ITERATIONS, POSITION_ITERATIONS);
      for (const body of binned.splice(0)) if (garbage.delete(body)) world.destroyBody(body);
      for (const [bomb, bombBody] of bombs) {
        if (bomb.seconds * TICK_RATE !== tick) continue;
        bombs.delete(bomb);
        world.destroyBody(bombBody);
        for (const body of garbage) {
          const [at, velocity] = [body.getPosition(), body.getLinearVelocity()];
          const push = pushOf(level, bomb, [...bombs.keys()], at.x, at.y);
          if (push) body.setLinearVelocity({ x: velocity.x + push.x, y: velocity.y + push.y });
        }
      }
      let moving = bombs.size > 0;
      for (const body of garbage) {
        const { x, y } = body.getLinearVelocity();
        const factor = speedLimitFactor(x, y);
        if (factor < 1) body.setLinearVelocity({ x: x * factor, y: y * factor });
        moving ||= x * x + y * y >= restSpeed * restSpeed;
      }
      if (garbage.size === 0 || !moving || tick >= timeLimit) return tick;
    }
  });
}
