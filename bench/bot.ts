import { finish, winRate } from "../packages/replay/src/index.ts";
import { sixes } from "../packages/sixes-core/src/index.ts";
import { rate } from "../packages/sixes-core/src/solver/index.ts";
import { foldersOr, levelsIn } from "./levels.ts";

const GAMES = 100;

/** Always takes the selection that scores most, once a second, and XStacy while it has one. */
function winsGreedily(level, seed) {
  const run = sixes.start(level, { seed });
  while (run.act({ type: "xstacy" }).ok);
  while (run.status === "playing") {
    const [best = { type: "end" }] = run.selections().sort((a, b) => b.points - a.points);
    run.act(best);
    for (let tick = 0; tick < sixes.tickRate; tick++) run.tick();
  }
  return run.status === "won";
}

function told(wins, tries) {
  const [low, high] = winRate(wins, tries).interval.map((share) => Math.round(100 * share));
  return `${wins} of ${tries} (${low} to ${high}%)`;
}

for (const folder of foldersOr("levels/sixes")) {
  const files = levelsIn(folder).filter(({ level }) => level.game === "sixes");
  const totals = [0, 0];
  for (const { path, level } of files) {
    const greedy = Array.from({ length: GAMES }, (_, seed) => winsGreedily(level, seed)).filter(Boolean).length;
    const { wins } = finish(rate(level, { tries: GAMES }));
    [totals[0], totals[1]] = [totals[0] + wins, totals[1] + greedy];
    console.log(`  ${path} (${level.type}): the bot wins ${told(wins, GAMES)}, a greedy one ${told(greedy, GAMES)}`);
  }
  const [bot, greedy] = totals.map((wins) => told(wins, GAMES * files.length));
  if (files.length > 0) console.log(`${folder}: the bot wins ${bot}, a greedy one ${greedy}`);
}
