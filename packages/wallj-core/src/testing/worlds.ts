import { checkWallj, readWallj } from "@tilecade/level-format";
import fc from "fast-check";
import { planActions, wallj } from "../index.ts";

/** A level and a plan from one picture, in which a digit is a bomb with that timer. */
export function drawn(physics, ...rows) {
  const { level, diagnostics } = readWallj(`; physics: ${physics}\n${rows.join("\n").replace(/\d/g, " ")}`);
  if (!level) throw new Error(diagnostics[0].message);
  const plan = rows.flatMap((row, y) =>
    [...row.matchAll(/\d/g)].map(({ 0: digit, index: x }) => ({ x, y, seconds: +digit })),
  );
  return { level, plan };
}

/** Lays the plan and lights it. */
export function lit({ level, plan }, run = wallj.start(level)) {
  for (const action of [...planActions(level, plan).value, { type: "light" }]) {
    const result = run.act(action);
    if (!result.ok) throw new Error(result.error.message);
  }
  return run;
}

/** The events of that many ticks, or of all that are left, each with its tick. */
export function play(run, ticks = Infinity) {
  const events = [];
  for (let done = 0; done < ticks && run.status === "playing"; done++) {
    for (const event of run.tick()) events.push({ ...event, tick: run.ticks });
  }
  return events;
}

/** Random valid levels, cramped and crowded, each with a random plan. */
export const worlds = fc
  .tuple(fc.integer({ min: 2, max: 9 }), fc.integer({ min: 2, max: 7 }))
  .chain(([width, height]) => {
    const row = fc.string({ unit: fc.constantFrom(..."      GGGWW"), minLength: width, maxLength: width });
    return fc.tuple(fc.array(row, { minLength: height, maxLength: height }), fc.constantFrom("classic", "drag"));
  })
  .map(([inside, physics]) => {
    const wall = "W".repeat(inside[0].length + 2);
    const rows = [wall, ...inside.map((row, y) => `W${row}${y === 0 ? "T" : "W"}`), wall];
    return checkWallj({ game: "wallj", name: "", hint: "", comments: [], physics, rows }).level;
  })
  .filter(Boolean)
  .chain((level) => {
    const free = level.rows.flatMap((row, y) => [...row.matchAll(/ /g)].map(({ index: x }) => ({ x, y })));
    const cells = fc.shuffledSubarray(free, { minLength: 3, maxLength: 3 });
    const timers = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 3, maxLength: 3 });
    return fc
      .tuple(cells, timers)
      .map(([cells, timers]) => ({ level, plan: cells.map((cell, i) => ({ ...cell, seconds: timers[i] })) }));
  });
