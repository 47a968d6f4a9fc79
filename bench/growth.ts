import { spawnSync } from "node:child_process";
import { readPlatformer, readWallj, writePlatformer } from "../packages/level-format/src/index.ts";
import { platformer } from "../packages/platformer-core/src/index.ts";
import { solve } from "../packages/platformer-core/src/solver/index.ts";
import { finish, formatReplay, parseReplay, record, verify } from "../packages/replay/src/index.ts";
import { planActions, wallj } from "../packages/wallj-core/src/index.ts";
import { BIN, folderOf, smallWorld, timeAndPeakOf } from "./command.ts";
import { figure, peakMegabytes, ratesOf } from "./measure.ts";

function track(length, dragonsPerStretch = 1) {
  const stretch = [
    "....................",
    "....................",
    "......===....O......",
    "....................",
    `..#.${"D".repeat(dragonsPerStretch).padEnd(10, ".")}#.....`,
    "################...#",
  ];
  const rows = stretch.map((row, y) => `${y === 4 ? "S" : row[0]}${row.repeat(length / 20)}${y === 4 ? "F" : row[0]}`);
  return readPlatformer(["; game: platformer", ...rows].join("\n")).level;
}

function wait(run, ticks) {
  while (run.ticks < ticks && run.status === "playing") run.tick();
  return run;
}

/** For each job: how much more it needs at ten times the size, and the job at a size. */
const JOBS = {
  "Read a level of 200 columns": [
    10,
    (times) => {
      const text = writePlatformer(track(200 * times));
      return () => readPlatformer(text);
    },
  ],
  "1,000 ticks in a level of 200 columns": [
    1,
    (times) => {
      const level = track(200 * times);
      return () => wait(platformer.start(level), 1000);
    },
  ],
  "Clone in a level of 200 columns": [
    1,
    (times) => {
      const run = platformer.start(track(200 * times));
      return () => Array.from({ length: 1000 }, () => run.clone());
    },
  ],
  "Solve a level of 200 columns": [
    10,
    (times) => {
      const level = track(200 * times);
      return () => finish(solve(level)).replay.lastTick;
    },
  ],
  "1,000 ticks with 1 dragon in 20 columns": [
    10,
    (times) => {
      const level = track(200, times);
      return () => wait(platformer.start(level), 1000);
    },
  ],
  "Five seconds of Wall-J with 20 pieces in 400 tiles": [
    10,
    (times) => {
      const side = Math.round(20 * Math.sqrt(times));
      const floor = Array.from({ length: side }, (_, y) =>
        Array.from({ length: side }, (_, x) => (x % 5 === 2 && y % 4 === 2 ? "G" : " ")).join(""),
      );
      const { level } = readWallj(
        [`WT${"W".repeat(side)}`, ...floor.map((row) => `W${row}W`), "W".repeat(side + 2)].join("\n"),
      );
      const actions = planActions(
        level,
        [1, 2, 4].map((x) => ({ x, y: 1, seconds: 1 })),
      ).value;
      return () => {
        const run = wallj.start(level);
        for (const action of [...actions, { type: "light" }]) run.act(action);
        wait(run, 300);
      };
    },
  ],
  "Read and verify a replay of one minute": [
    10,
    (times) => {
      const level = track(200);
      const run = record(platformer, level);
      for (let step = 1; step <= 600 * times; step++) {
        run.act({ type: "hold", buttons: [step % 2 ? "left" : "right"] });
        wait(run, 6 * step);
      }
      const text = formatReplay(run.replay());
      return () => verify(platformer, level, parseReplay(text).value).value.ticks;
    },
  ],
};

function tell(job, needed, [usual, large]) {
  console.log(
    `${job}: ${figure(usual.ms)} ms and ${usual.megabytes} MB; ten times as large, ${figure(large.ms)} ms and ` +
      `${large.megabytes} MB = ${figure(large.ms / usual.ms)} × the time (the job needs ${needed} ×)`,
  );
}

// Each size runs in a process of its own, for its peak memory.
if (process.env.JOB) {
  const task = JOBS[process.env.JOB][1](Number(process.env.TIMES));
  const [rate] = ratesOf(() => (task(), 1));
  console.log(JSON.stringify({ ms: 1000 / rate, megabytes: peakMegabytes() }));
} else {
  for (const [JOB, [needed]] of Object.entries(JOBS)) {
    const measured = (TIMES) =>
      JSON.parse(
        spawnSync(process.execPath, [process.argv[1]], {
          env: { ...process.env, JOB, TIMES },
          stdio: ["ignore", "pipe", "inherit"],
        }).stdout,
      );
    tell(JOB, needed, ["1", "10"].map(measured));
  }
  tell(
    "Validate 10,000 files",
    10,
    [10_000, 100_000].map((files) => timeAndPeakOf(BIN, "validate", folderOf(files, smallWorld))),
  );
}
