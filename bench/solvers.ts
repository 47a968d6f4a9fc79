import { solve as solvePlatformer } from "../packages/platformer-core/src/solver/index.ts";
import { finish } from "../packages/replay/src/index.ts";
import { solve as solveSixes } from "../packages/sixes-core/src/solver/index.ts";
import { solve as solveWallj } from "../packages/wallj-core/src/solver/index.ts";
import { foldersOr, levelsIn } from "./levels.ts";
import { cpuMs, figure, median, peakMegabytes } from "./measure.ts";

const SOLVERS = { wallj: solveWallj, sixes: solveSixes, platformer: solvePlatformer };

for (const folder of foldersOr("levels/wallj", "levels/sixes", "levels/platformer")) {
  const files = levelsIn(folder);
  // Or the first searches would pay for compiling the solver.
  for (const start = cpuMs(); files.length > 0 && cpuMs() - start < 2000;) {
    for (const { level } of files) finish(SOLVERS[level.game](level, { budget: 200_000 }));
  }
  const results = files.map(({ path, level }) => {
    const start = cpuMs();
    return { path, ...finish(SOLVERS[level.game](level)), ms: cpuMs() - start };
  });
  const left = results.filter(({ verdict }) => verdict !== "solved");
  const times = results.map(({ ms }) => ms);
  console.log(
    `${folder}: ${files.length - left.length} of ${files.length} solved from scratch, median ${figure(median(times))} ms, ` +
      `longest ${figure(Math.max(...times))} ms, peak ${peakMegabytes()} MB`,
  );
  for (const { path, verdict, reason } of left) console.log(`  ${path}: ${verdict}. ${reason}`);
}
