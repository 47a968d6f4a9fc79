import { formatReplay, parseReplay, record, verify } from "@tilecade/replay";
import fc from "fast-check";
import { expect, it } from "vitest";
import { wallj } from "./index.ts";
import { lit, play, worlds } from "./testing/worlds.ts";

it("keeps garbage on the floor of a random world, and within the top speed", () => {
  fc.assert(
    fc.property(worlds, (world) => {
      const run = lit(world);
      const strays = [];
      while (run.status === "playing" && run.ticks < 600) {
        run.tick();
        for (const piece of run.view().garbage) {
          const tile = world.level.rows[Math.floor(piece.y)]?.[Math.floor(piece.x)];
          if (!/^[ G]$/.test(tile) || Math.hypot(piece.velocity.x, piece.velocity.y) > 20.000001) strays.push(piece);
        }
      }
      expect(strays).toEqual([]);
    }),
    { numRuns: 150 },
  );
});

it("replays any recorded run, through its file, to the same digest", () => {
  const cell = fc.tuple(fc.nat(8), fc.nat(6)).map((cell) => cell.join());
  const tokens = fc.oneof(
    fc.constantFrom("bomb", "bomb", "take", "light", "step left", "step down"),
    cell.map((at) => `walk ${at}`),
    cell.map((at) => `timer ${at} 2`),
  );
  fc.assert(
    fc.property(worlds, fc.array(fc.tuple(tokens, fc.nat(5))), fc.nat(400), (world, fumbling, ticks) => {
      const run = record(wallj, world.level);
      for (const [token, wait] of fumbling) {
        run.act(wallj.parseAction(token).value);
        play(run, wait);
      }
      while (run.act({ type: "take" }).ok);
      if (run.view().phase === "setup") lit(world, run);
      play(run, ticks);
      const replay = parseReplay(formatReplay(run.replay())).value;
      expect(verify(wallj, world.level, replay).value.digest()).toBe(run.digest());
    }),
    { numRuns: 60 },
  );
});

it("plays a plan the same whatever the order of laying it, and beside any other run", () => {
  fc.assert(
    fc.property(worlds, worlds, (world, other) => {
      const alone = lit(world);
      play(alone, 300);
      const [reversed, neighbour] = [lit({ ...world, plan: world.plan.toReversed() }), lit(other)];
      for (let tick = 0; tick < 300; tick++) [reversed, neighbour].forEach((run) => run.tick());
      expect(reversed.view().garbage).toEqual(alone.view().garbage);
    }),
    { numRuns: 40 },
  );
});

it("says what is wrong when it is started without a checked level", () => {
  expect(() => wallj.start(undefined)).toThrow(/readWallj/);
});
