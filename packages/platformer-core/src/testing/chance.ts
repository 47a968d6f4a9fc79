import { checkPlatformer } from "@tilecade/level-format";
import { Random } from "@tilecade/replay";
import fc from "fast-check";

export function forRandom(numRuns, check) {
  fc.assert(
    fc.property(fc.noShrink(fc.noBias(fc.nat())), (seed) => void check(Random.seeded(seed))),
    { numRuns },
  );
}

/** A level of `things` scattered over a floor with holes. `share` and `floor` are the percentages of cells filled. */
export function randomLevel(
  random,
  { width = 20, height = 10, things = "####==^OM?!DDLX", share = 20, floor = 90 } = {},
) {
  const cells = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, () => {
      if (y === height - 1) return random.below(100) < floor ? "#" : ".";
      return random.below(100) < share ? random.pick(things) : ".";
    }),
  );
  const start = random.below(width * (height - 1));
  const flag = (start + 1 + random.below(width * (height - 1) - 1)) % (width * (height - 1));
  cells[Math.floor(start / width)][start % width] = "S";
  cells[Math.floor(flag / width)][flag % width] = "F";
  const patrols = cells.flatMap((row, y) =>
    row.flatMap((letter, x) => {
      if (!"DLX".includes(letter) || random.below(2) === 0) return [];
      return [{ x, y, left: Math.max(0, x - random.below(4)), right: Math.min(width - 1, x + random.below(4)) }];
    }),
  );
  const goal = random.below(5) === 0 ? "column" : "flag";
  const rows = cells.map((row) => row.join(""));
  return checkPlatformer({ game: "platformer", name: "", hint: "", look: "meadow", goal, rows, patrols, comments: [] })
    .level;
}

/** For each tick, an action or nothing. It keeps to one way for a while, so that it gets somewhere. */
export function randomInputs(random, ticks) {
  let way = random.pick(["left", "right"]);
  return Array.from({ length: ticks }, () => {
    if (random.below(150) === 0) way = way === "left" ? "right" : "left";
    if (random.below(10) > 0) return undefined;
    const chances = { left: way === "left" ? 9 : 1, right: way === "right" ? 9 : 1, jump: 6, run: 6 };
    return { type: "hold", buttons: Object.keys(chances).filter((button) => random.below(10) < chances[button]) };
  });
}

export function step(run, action) {
  if (action) run.act(action);
  return run.tick();
}
